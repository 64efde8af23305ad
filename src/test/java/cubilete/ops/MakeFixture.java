package cubilete.ops;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Fixture;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Adds a fixture for {@link FixturesIT}. It runs only when named: {@code -Dit.test=MakeFixture -Dfixture=2.0.0}. */
class MakeFixture {

    private static final String TWO = "'players': ['Sara', 'Juan']";
    private static final String HOUSE_RULES = """
            {'boxes': ['ones', 'sixes', 'doble', 'escalera', 'poker', 'generala'], 'rounds': 4, 'points': {'generala': 60},
             'servedBonus': 10, 'servedPoints': {'poker': 80}, 'escaleras': 'wildAce', 'strictPatterns': true,
             'servedOnAnyFullThrow': true}""";
    private static final String OWN_BOARD = """
            {'dieFaces': 8, 'occupied': 'prank', 'openings': [{'dice': [7, 8], 'to': 40}], 'squares': [
              {'square': 3, 'name': 'La Posada', 'effect': 'rest', 'turns': 3}, {'square': 9, 'effect': 'repeat'},
              {'square': 12, 'effect': 'jump', 'to': 20, 'rollAgain': true}, {'square': 50, 'effect': 'trap'}]}""";

    private final Map<String, ObjectNode> games = new LinkedHashMap<>();
    private Api api;

    /** A game that is being set up. */
    private record Draft(Api api, String path, ObjectNode entry) {

        Draft post(String route, String body) {
            return noting(api.post(path + route, body).expect(200));
        }

        void undo() {
            api.post(path + "/undo").expect(200);
        }

        Draft as(String player) {
            return new Draft(api.as(entry.at("/tokens/" + player).asText()), path, entry);
        }

        Draft moves(String... dice) {
            List.of(dice).forEach(thrown -> post("/move", "{'dice': [" + thrown + "]}"));
            return this;
        }

        Draft noting(Exchange answer) {
            answer.json()
                    .path("tokens")
                    .properties()
                    .forEach(seat -> entry.withObjectProperty("tokens").set(seat.getKey(), seat.getValue()));
            return this;
        }
    }

    @Test
    void dump() throws Exception {
        var name = System.getProperty("fixture", "next");
        try (var cluster = new Cluster();
                var replica =
                        Replica.on(cluster.login("postgres"), Map.of("CUBILETE_WEBHOOK_URLS", Receiver.SHARED.url()))) {
            api = replica.api();
            generala();
            oca();
            List.of("generala", "oca").forEach(this::tables);
            variants();
            var club = ClubFixture.make(api, cluster.login("postgres"));
            var site = SiteFixture.make(api);
            var looseEnds = LooseEnds.make(api, cluster.login("postgres"));
            var reply = storedReply();
            var late = create("generala", "after a timeout", TWO + ", 'turnSeconds': 5");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !api.get(late.path).at("/version").equals("4"));
            // Clocks, codes, trials and kept answers must still be running whenever the fixture is opened.
            TestDatabase.execute(
                    cluster.login("postgres"),
                    "update games set deadline = '2999-01-01Z' where deadline is not null;"
                            + " update replies set created_at = '2999-01-01Z';"
                            + " update creation_keys set created_at = '2999-01-01Z';"
                            + " update generala_trials set changed_at = '2999-01-01Z' where report is null;"
                            + " update club_secrets set expires_at = '2999-01-01Z' where expires_at is not null");
            var entries = games.entrySet().stream()
                    .map(game -> game.getValue()
                            .set("shown", api.get(game.getKey()).json())
                            .toString())
                    .collect(joining(
                            ",\n",
                            "{\"reply\": " + reply + ",\n\"club\": " + club + ",\n\"looseEnds\": " + looseEnds
                                    + ",\n\"site\": " + site + ",\n\"games\": [\n",
                            "\n]}\n"));
            // JDBC takes neither COPY nor the commands of psql.
            var sql = cluster.run("pg_dump", "--inserts", "--no-owner", "--no-privileges", "postgres")
                    .lines()
                    .filter(line -> !line.matches("(--|\\\\).*|"))
                    .collect(joining("\n", "", "\n"));
            Files.createDirectories(Fixture.FOLDER);
            Files.writeString(Fixture.FOLDER.resolve(name + ".sql"), sql, StandardOpenOption.CREATE_NEW);
            Files.writeString(Fixture.FOLDER.resolve(name + ".json"), entries, StandardOpenOption.CREATE_NEW);
        }
    }

    private void generala() {
        create("generala", "mid-turn", "'players': ['María José'], 'seed': 'fixture'")
                .post("/roll", "{'entropy': 'suerte'}")
                .post("/roll", "{'holdPositions': [0, 3]}");
        create("generala", "scorepad", TWO)
                .post("/score", "{'box': 'full', 'dice': [3, 3, 3, 6, 6], 'served': true}")
                .post("/score", "{'box': 'fours', 'points': 12}");
        create("generala", "traditional", TWO + ", 'rules': {'preset': 'traditional'}")
                .post("/roll", "{'dice': [1, 2, 2, 4, 6]}");
        create("generala", "house rules", TWO + ", 'rules': " + HOUSE_RULES).post("/roll", "{'dice': [1, 1, 3, 4, 5]}");
        create("generala", "every computer", "'players': ['Sara'], 'bots': ['easy', 'medium', 'optimal', 'champion']")
                .post("/roll", "{}")
                .post("/score", "{'box': 'ones'}");
        create("generala", "completed", "'rules': {'rounds': 1}")
                .post("/roll", "{}")
                .post("/score", "{'box': 'ones'}");
        create("generala", "served generala", TWO + ", 'rules': {'preset': 'traditional'}")
                .post("/roll", "{'dice': [5, 5, 5, 5, 5]}");
        create("generala", "undone", TWO)
                .post("/roll", "{}")
                .post("/score", "{'box': 'ones'}")
                .undo();
    }

    private void oca() {
        create("oca", "basic", TWO + ", 'rules': {'preset': 'basic'}").moves("4, 2", "12, 12");
        create("oca", "bridge", TWO).moves("4, 2").post("/move", "{'entropy': 'suerte'}");
        create("oca", "kata", TWO + ", 'rules': {'preset': 'kata'}").moves("2, 3", "2, 2");
        create("oca", "spanish", TWO + ", 'rules': {'preset': 'spanish'}").moves("5", "5", "1", "2", "1", "3");
        create("oca", "classic", TWO + ", 'rules': {'preset': 'classic'}").moves("3, 6", "1, 1", "2, 3", "1, 1");
        create("oca", "own board", TWO + ", 'rules': " + OWN_BOARD).moves("1, 2", "6, 6", "1, 1");
        create("oca", "prank", TWO + ", 'rules': {'occupied': 'prank'}").moves("1, 1", "1, 1");
        create("oca", "blocked", TWO + ", 'rules': {'occupied': 'blocked'}").moves("1, 1", "1, 1");
        create("oca", "a computer", "'players': ['Sara'], 'bots': ['easy']").post("/move", "{}");
        create("oca", "completed", "")
                .post("/players", "{'name': 'Sara', 'position': 60}")
                .moves("3, 2", "1, 1");
        var traps = "{'squares': [{'square': 2, 'effect': 'trap'}, {'square': 3, 'effect': 'trap'}]}";
        create("oca", "all trapped", TWO + ", 'rules': " + traps).moves("1, 1", "1, 2");
        create("oca", "undone", TWO).moves("1, 2", "3, 4").undo();
    }

    private void variants() {
        create("generala", "later rules", TWO + ", 'advice': false, 'rules': {'throws': 2, 'fiveAlikeIsFull': true}")
                .post("/roll", "{}");
        create("generala", "corrected after the end", TWO + ", 'order': 'asListed', 'rules': {'rounds': 1}")
                .post("/score", "{'box': 'ones', 'points': 1}")
                .post("/score", "{'box': 'ones', 'points': 2}")
                .post("/correct", "{'player': 'Sara', 'box': 'ones', 'points': 3}");
        create("generala", "a score moved", TWO + ", 'order': 'asListed'")
                .post("/score", "{'box': 'threes', 'points': 12}")
                .post("/correct", "{'player': 'Sara', 'from': 'threes', 'box': 'fours', 'points': 12}");
        create("oca", "one die near the end", "'rules': {'oneDieFrom': 60}")
                .post("/players", "{'name': 'Sara', 'position': 60}")
                .moves("1");
        var board =
                "{'lastSquare': 90, 'exactFinish': false, 'squares': [{'square': 3, 'effect': 'jump', 'to': 70, 'turns': 2}]}";
        create("oca", "a long board", TWO + ", 'rules': " + board).moves("1, 2");
        create("oca", "starts when full", "'players': ['Sara'], 'public': true, 'autoStart': true, 'maxPlayers': 2");
        var old = create("oca", "rematched by consent", "'players': ['Sara', 'Juan', 'Ana'], 'access': 'seats'");
        List.of("Ana", "Juan").forEach(player -> old.as(player).post("/resign", "{}"));
        var rematch = old.as("Sara")
                .api
                .post(old.path + "/rematch", "{'lobby': true}")
                .expect(201);
        games.put(rematch.header("Location"), old.entry.deepCopy().put("about", "a rematch that waits"));
    }

    /** What both games have. */
    private void tables(String kind) {
        create(kind, "waiting, and one has left", "'players': ['Sara', 'Juan', 'Ana'], 'lobby': true, 'maxPlayers': 4")
                .post("/resign", "{'player': 'Ana'}");
        create(kind, "public", "'players': ['Sara'], 'public': true").post("/players", "{'name': 'Juan'}");
        create(kind, "seats and a clock", TWO + ", 'access': 'seats', 'order': 'drawn', 'turnSeconds': 3600");
        create(kind, "one has resigned", "'players': ['Sara', 'Juan', 'Ana']").post("/resign", "{'player': 'Juan'}");
        var four = create(kind, "three have resigned", "'players': ['Sara', 'Juan', 'Ana', 'Eva']");
        four.post("/resign", "{'player': 'Juan'}").undo();
        List.of("Eva", "Juan", "Ana").forEach(player -> four.post("/resign", "{'player': '" + player + "'}"));
        create(kind, "won by resignation", TWO + ", 'dicePolicy': 'server'").post("/resign", "{'player': 'Juan'}");
        var old = create(kind, "rematched", TWO + ", 'access': 'seats'")
                .as("Juan")
                .post("/resign", "{}");
        var rematch = old.api.post(old.path + "/rematch").expect(201).header("Location");
        games.put(rematch, old.entry.deepCopy().put("about", "a rematch"));
    }

    private ObjectNode storedReply() {
        var reply = KeptAnswer.make(api, null, "/oca", "{" + TWO + ", 'access': 'seats'}");
        var entry = Json.object().put("about", "created with a key");
        games.put(FixturesIT.path(reply.get("answer")), entry.set("tokens", reply.at("/answer/tokens")));
        return reply;
    }

    private Draft create(String kind, String about, String fields) {
        var created = api.post("/" + kind, "{" + fields + "}").expect(201);
        var draft = new Draft(api, created.header("Location"), Json.object().put("about", about));
        games.put(draft.path, draft.entry);
        return draft.noting(created);
    }
}
