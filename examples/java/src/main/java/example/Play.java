package example;

import cubilete.client.ApiClient;
import cubilete.client.ApiException;
import cubilete.client.api.GeneralaApi;
import cubilete.client.api.OcaApi;
import cubilete.client.api.StrategyApi;
import cubilete.client.model.Access;
import cubilete.client.model.BotLevel;
import cubilete.client.model.GameStatus;
import cubilete.client.model.GeneralaEvent;
import cubilete.client.model.GeneralaRoll;
import cubilete.client.model.GeneralaScore;
import cubilete.client.model.GeneralaSetup;
import cubilete.client.model.OcaEvent;
import cubilete.client.model.OcaRules;
import cubilete.client.model.OcaSetup;
import cubilete.client.model.Problem;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

/** Plays both games against the computer, with a client generated from the contract. */
public final class Play {

    private static final String LANG = "en";

    private Play() {}

    public static void main(String[] args) throws ApiException, IOException {
        var client = new ApiClient();
        client.updateBaseUri(args.length > 0 ? args[0] : "http://localhost:8080");
        playGenerala(client);
        playOca(client);
    }

    /** An open game: the id is all it takes. Sara follows the service's advice. */
    private static void playGenerala(ApiClient client) throws ApiException {
        var generala = new GeneralaApi(client);
        var strategy = new StrategyApi(client);
        var game = generala.createGenerala(
                null, LANG, new GeneralaSetup().addPlayersItem("Sara").addBotsItem(BotLevel.MEDIUM));
        var id = game.getId();
        game.getEvents().forEach(Play::tell);
        while (game.getStatus() == GameStatus.PLAYING) {
            var best = strategy.getAdvice(id, LANG).getMoves().get(0);
            game = best.getBox() != null
                    ? generala.score(id, new GeneralaScore().box(best.getBox()), null, null, LANG)
                    : generala.roll(id, null, null, LANG, new GeneralaRoll().holdFaces(best.getHoldFaces()));
            game.getEvents().forEach(Play::tell);
        }
        System.out.println("Generala is " + game.getStatus() + ". Winners: " + String.join(", ", game.getWinners()));
    }

    private static void tell(GeneralaEvent event) {
        var line = switch (event.getType()) {
            case "rolled" -> event.getPlayer() + ": " + event.getDice();
            case "scored" -> event.getPlayer() + ": " + event.getPoints() + " in " + event.getBox();
            // Every event has a message, those of later versions too.
            default -> event.getMessage();
        };
        System.out.println(line);
    }

    /** A game with seats: Sara's token says who moves, and a key makes each move safe to retry. */
    private static void playOca(ApiClient client) throws ApiException, IOException {
        var oca = new OcaApi(client);
        var setup =
                new OcaSetup().addPlayersItem("Sara").addBotsItem(BotLevel.EASY).access(Access.SEATS);
        var game = oca.createOca(null, LANG, setup.rules(new OcaRules().preset("classic")));
        var id = game.getId();
        var asSara = Map.of("Authorization", "Bearer " + game.getTokens().get("Sara"));
        game.getEvents().forEach(Play::tell);
        while (game.getStatus() == GameStatus.PLAYING) {
            game = oca.move(id, UUID.randomUUID().toString(), null, LANG, null, asSara);
            game.getEvents().forEach(Play::tell);
        }
        System.out.println("Oca is " + game.getStatus() + ". Winners: " + String.join(", ", game.getWinners()));

        try {
            oca.move(id, null, null, LANG, null, asSara);
        } catch (ApiException refusal) {
            var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
            System.out.println("One more move is refused: " + problem.getCode());
        }
    }

    private static void tell(OcaEvent event) {
        var line = switch (event.getType()) {
            case "rolled" -> event.getPlayer() + ": " + event.getThrown();
            case "moved" ->
                event.getPlayer() + ": " + event.getFrom() + " to " + event.getTo() + " (" + event.getCause() + ")";
            default -> event.getMessage();
        };
        System.out.println(line);
    }
}
