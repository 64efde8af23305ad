package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** One client of a {@link Crowd}. A token that is null is none. */
final class Player {

    /** Besides a final. */
    static final int ROUNDS = 2;

    private static final Duration LONGEST_TOURNAMENT = Duration.ofMinutes(5);

    private final Crowd crowd;
    private final String kind;
    private final String host;
    private final Function<JsonNode, String> mover;

    /** {@code host} is the token that creates, and {@code mover} gives the one that a game waits for. */
    Player(Crowd crowd, String kind, String host, Function<JsonNode, String> mover) {
        this.crowd = crowd;
        this.kind = kind;
        this.host = host;
        this.mover = mover;
    }

    /** A game and its rematch, which is the one change that spans two games. */
    void playTwice(String setup) throws InterruptedException {
        var game = change("/" + kind, setup, host);
        playOut(game, crowd::isPlaying);
        if (crowd.isPlaying()) {
            var rematch = change(path(game.get("id")) + "/rematch", "", host);
            crowd.receipts.noteRematch(game, rematch);
            playOut(rematch, crowd::isPlaying);
        }
    }

    /** To its end even if the crowd stops, so that the service starts no game that has no receipt. */
    void runTournament(League league, boolean autoNext) throws InterruptedException {
        var setup = Json.object()
                .put("name", "Cup")
                .put("game", kind)
                .put("tableSize", 2)
                .put("rounds", ROUNDS)
                .put("finalists", 2)
                .put("autoNext", autoNext)
                .set("players", Json.texts(League.MEMBERS));
        var tournament = crowd.post(league.path() + "/tournaments", setup.toString(), host);
        var path = league.path() + "/tournaments/" + tournament.get("id").asText();
        var limit = Instant.now().plus(LONGEST_TOURNAMENT);
        while (!isFinished(tournament)) {
            assertThat(Instant.now()).as("the time, with %s", tournament).isBefore(limit);
            int round = tournament.get("round").asInt();
            for (var table : tournament.get("schedule").path(round - 1).path("tables")) {
                playAt(table);
            }
            if (round == 0 || (!autoNext && round <= ROUNDS)) {
                tournament = crowd.post(path + "/next", "", host);
            } else {
                Thread.sleep(200);
                tournament = crowd.get(path);
            }
        }
        crowd.receipts.noteTournament(tournament);
    }

    /** The tournament may be behind its games, so each says for itself whether it is over. */
    private void playAt(JsonNode table) throws InterruptedException {
        var path = path(table.get("gameId"));
        var game = crowd.get(path);
        if (!isFinished(game)) {
            crowd.receipts.note(path, crowd.get(path + "/events"));
            playOut(game, () -> true);
        }
    }

    private void playOut(JsonNode start, BooleanSupplier goOn) throws InterruptedException {
        var game = start;
        while (goOn.getAsBoolean() && !isFinished(game)) {
            var move = NextMove.in(game);
            game = change(path(game.get("id")) + move.route(), move.body(), mover.apply(game));
        }
        if (isFinished(game) && game.has("clubName")) {
            crowd.clubGamesFinished.merge(kind, 1, Integer::sum);
        }
    }

    private JsonNode change(String path, String body, String token) throws InterruptedException {
        var game = crowd.post(path, body, token);
        crowd.receipts.note(game);
        return game;
    }

    private String path(JsonNode id) {
        return "/" + kind + "/" + id.asText();
    }

    private static boolean isFinished(JsonNode gameOrTournament) {
        return gameOrTournament.get("status").asText().equals("finished");
    }
}
