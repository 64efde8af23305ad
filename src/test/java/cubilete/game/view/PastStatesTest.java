package cubilete.game.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PastStatesTest {

    private static final List<String> SETUPS = List.of(
            "generala {'players': ['A', 'B', 'C'], 'bots': ['medium'], 'rules': {'rounds': 3}",
            "generala {'players': ['A', 'B'], 'turnSeconds': 600, 'rules': {'rounds': 2, 'throws': 2}",
            "generala {'lobby': true, 'rules': {'preset': 'traditional', 'rounds': 2, 'throws': 1}",
            "oca {'rules': {'preset': 'kata', 'occupied': 'prank', 'lastSquare': 30}",
            "oca {'players': ['A', 'B', 'C'], 'bots': ['easy'], 'rules': {'preset': 'classic', 'lastSquare': 40}");

    /** A property over seeded games. jqwik cannot run within Quarkus' test, so the seeds are listed. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void aPastStateIsWhatTheGameShowedThen(int seed) {
        var api = Api.local();
        var setup = SETUPS.get(seed % SETUPS.size()).split(" ", 2);
        var game = api.create(setup[0], setup[1] + ", 'seed': '" + seed + "'}");
        var player = new RandomPlayer(api, game, new Random(seed));
        var shown = new TreeMap<Integer, ObjectNode>();
        for (int step = 0; step < 50; step++) {
            var state = (ObjectNode) api.get(game).json();
            shown.put(state.get("version").asInt(), state);
            player.act(state);
        }
        var types = api.events(game).stream()
                .map(event -> event.get("type").asText())
                .toList();
        assertThat(types).containsAll(setup[0].equals("oca") ? List.of("undone") : List.of("undone", "corrected"));
        boolean finished = api.get(game).at("/status").equals("finished");
        for (int version = 1; version <= types.size(); version++) {
            // Those in the middle of a request were never shown, but must be states too.
            var past = api.get(game + "?version=" + version).expect(200).json();
            if (shown.containsKey(version)) {
                assertThat(past).isEqualTo(asPast(shown.get(version), finished));
            } else {
                api.inText().get(game + "?version=" + version).expect(200);
            }
        }
    }

    @Inject
    DataSource database;

    /** Each script passes a thousandth event, and the second undo reaches back over two of them. */
    @Test
    void inALongLogCheckpointsGiveWhatAWholeReplayDoes() throws SQLException {
        var api = Api.local();
        var game = api.create("oca", "{'players': ['A', 'B', 'C', 'D'], 'seed': 'long', 'rules': {'lastSquare': 120}}");
        api.post(game + "/resign", "{'player': 'D'}");
        api.post(game + "/resign", "{'player': 'C'}");
        var bouncing = "move A 2, 2\nmove B 2, 4\n".repeat(220);
        api.commands(game, "move A 1, 2\nmove B 2, 3\n" + bouncing).expect(200);
        api.commands(game, bouncing).expect(200);
        api.post(game + "/undo").expect(200);
        api.commands(game, bouncing + bouncing).expect(200);
        api.post(game + "/undo").expect(200);
        int last = api.post(game + "/resign", "{'player': 'A'}")
                .json()
                .get("version")
                .asInt();
        var versions = IntStream.concat(
                IntStream.of(999, 1_000, 1_001, 2_000, 2_500, 3_001), IntStream.rangeClosed(last - 3, last));
        var paths = versions.mapToObj(version -> game + "?version=" + version).toList();
        var quick = paths.stream().map(path -> api.get(path).expect(200).json()).toList();

        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            var forget = "update events set checkpoint = null where checkpoint is not null and game_id = '%s'";
            assertThat(statement.executeUpdate(
                            forget.formatted(quick.get(0).get("id").asText())))
                    .isEqualTo(last / 1_000)
                    .isGreaterThan(3);
        }
        assertThat(paths.stream().map(path -> api.get(path).json())).isEqualTo(quick);
    }

    @Test
    void pastChancesAreThoseAtTheEndOfThatMove() {
        var api = Api.local();
        var game = api.create("oca", "{'players': ['B'], 'lobby': true}");
        api.post(game + "/players", "{'name': 'A', 'position': 60}");
        api.post(game + "/start");
        api.post(game + "/move", "{'player': 'A', 'dice': [3, 3]}").expect(200);
        var bounced = api.get(game + "/odds").json();
        api.post(game + "/resign", "{'player': 'A'}").expect(200);
        assertThat(IntStream.of(5, 6, 7)
                        .mapToObj(version ->
                                api.get(game + "/odds?version=" + version).json()))
                .containsOnly(bounced);
        assertThat(api.get(game + "/odds?version=8").each("/players", "probability"))
                .containsExactly("1.0", "0.0");
    }

    @Test
    void theSeedIsSecretAgainOnceTheEndIsUndone() {
        var api = Api.local();
        var game = api.create("generala", "{'players': ['Sara']}");
        var seed = api.post(game + "/resign").at("/fairness/seed");
        assertThat(api.get(game + "?version=5").at("/fairness/seed"))
                .isEqualTo(seed)
                .isNotEmpty();
        api.post(game + "/undo").expect(200);
        var then = api.with("If-None-Match", "\"5\"").get(game + "?version=5").expect(200);
        assertThat(List.of(then.at("/status"), then.at("/fairness/seed"))).containsExactly("finished", "");
        assertThat(api.get(game + "?version=4").json().has("turn"))
                .as("nobody is left to play")
                .isFalse();
        assertThat(api.inText().get(game + "?version=4").text()).contains("This is version 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "4", "-1", "last"})
    void aVersionOutsideTheLogIsRefused(String version) {
        var game = Api.local().create("generala", "{}");
        Api.local().get(game + "?version=" + version).refused(400, "invalid-request", "version", "from 1 to 3");
    }

    private static ObjectNode asPast(ObjectNode shown, boolean finishedNow) {
        shown.putArray("actions");
        if (shown.has("turn")) {
            shown.withObjectProperty("turn").remove("deadline");
        }
        if (!finishedNow) {
            shown.withObjectProperty("fairness").remove("seed");
        }
        return shown;
    }
}
