package cubilete.game.play;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.BotLevel;
import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Settings;
import cubilete.engine.Status;
import cubilete.engine.Throw;
import cubilete.game.GameType;
import cubilete.game.read.GameLogs;
import cubilete.game.read.GameQueries;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Escaleras;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.OcaPreset;
import cubilete.oca.rules.Square;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.text.Words;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class StoredStateTest {

    @Inject
    GameQueries queries;

    @Inject
    GameLogs logs;

    @Inject
    GameType<Generala> generala;

    @Inject
    GameType<Oca> oca;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | generala | {'players': ['A', 'B', 'C'], 'bots': ['optimal'], 'rules': {'rounds': 3}
            2 | generala | {'lobby': true, 'rules': {'preset': 'traditional', 'rounds': 4, 'servedOnAnyFullThrow': true}
            3 | oca      | {'order': 'drawn', 'rules': {'preset': 'kata', 'occupied': 'prank'}
            4 | oca      | {'players': ['A', 'B'], 'bots': ['easy'], 'rules': {'preset': 'classic'}
            5 | oca      | {'players': ['A', 'B', 'C'], 'rules': {'preset': 'spanish'}
            """)
    void everyListedActionIsAcceptedAndTheStoredLogGivesTheStoredState(int seed, String kind, String setup) {
        var api = Api.local();
        var random = new Random(seed);
        GameType<?> stored = kind.equals("oca") ? oca : generala;
        var game = api.create(kind, setup + ", 'seed': '" + seed + "'}");
        var state = api.get(game);
        for (int step = 0; step < 2_000 && !state.at("/status").equals("finished"); step++) {
            var actions = Json.toTexts(state.json().get("actions"));
            var action = actions.get(random.nextInt(actions.size()));
            int rarity = Map.of("resign", 40, "undo", 5, "players", 5).getOrDefault(action, 1);
            if (!action.equals("commands") && random.nextInt(rarity) == 0) {
                var body = body(action, state, step);
                state = (body.isEmpty() ? api.post(game + "/" + action) : api.post(game + "/" + action, body))
                        .expect(200);
                assertReplays(stored, state.at("/id"));
            }
        }
        assertThat(state.at("/status")).isEqualTo("finished");
    }

    /** Constants become words of the API and of stored games, so renaming one must not pass unnoticed. */
    @Test
    void theStoredWordsAreFixed() {
        var types = List.<Class<? extends Enum<?>>>of(
                Status.class,
                EndReason.class,
                BotLevel.class,
                Settings.Order.class,
                Settings.Access.class,
                Settings.DicePolicy.class,
                Throw.Source.class,
                Box.class,
                Escaleras.class,
                GeneralaPreset.class,
                OcaPreset.class,
                Board.TurnOrder.class,
                Board.Occupied.class,
                Square.Effect.class,
                Leg.Cause.class,
                OcaEvent.Wait.class,
                Settings.Lobby.class,
                Event.Resigned.Cause.class);
        assertThat(types.stream()
                        .map(type -> Stream.of(type.getEnumConstants())
                                .map(Words::of)
                                .collect(joining(", "))))
                .containsExactly(
                        "waiting, playing, finished",
                        "completed, servedGenerala, resignation, allTrapped, eventLimit",
                        "easy, medium, optimal, champion",
                        "drawn, asListed",
                        "open, seats",
                        "any, server",
                        "server, supplied",
                        "ones, twos, threes, fours, fives, sixes, doble, escalera, full, poker, generala, generalaDoble",
                        "two, three, wildAce",
                        "standard, traditional",
                        "basic, bridge, kata, spanish, classic",
                        "free, strict",
                        "share, prank, blocked",
                        "jump, repeat, rest, trap",
                        "advance, bounce, jump, repeat, opening, prank, blocked",
                        "rest, trap",
                        "none, untilStarted, untilFull, untilAccepted",
                        "player, timeout");
    }

    private static String body(String action, Exchange state, int step) {
        if (action.equals("score")) {
            var turn = state.json().get("turn");
            var open = state.json()
                    .get("players")
                    .get(state.each("/players", "name")
                            .indexOf(turn.get("player").asText()))
                    .get("open");
            return turn.get("dice").isEmpty()
                    ? "{'box': " + open.get(0) + ", 'points': 0}"
                    : "{'box': " + turn.at("/options/0/box") + "}";
        } else if (action.equals("resign") && state.at("/status").equals("waiting")) {
            return "{'player': '" + state.at("/players/0/name") + "'}";
        }
        return action.equals("players") ? "{'name': 'P" + step + "'}" : "";
    }

    private <G extends Game<G>> void assertReplays(GameType<G> kind, String id) {
        var game = queries.load(kind, UUID.fromString(id));
        G replayed = logs.read(game, game.version(), Budget.UNLIMITED, history -> history.replay(game.state()));
        assertThat(replayed).isEqualTo(game.state());
    }
}
