package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.TestDatabase;
import cubilete.trial.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** The part of a {@link Crowd} that runs trials and imports, in a club of its own, and what it was told. */
final class Classroom {

    private static final int NAMES_IN_A_ROSTER = 5;
    private static final int GAMES_IN_AN_IMPORT = 40;

    /** Leaves the cores to the games. */
    private static final int PAUSE_MILLIS = 300;

    private final Crowd crowd;
    private final League club;

    /** The last answer of each trial, by its id. */
    private final Map<String, JsonNode> trials = new ConcurrentHashMap<>();

    /** The ids of Juan's, oldest first. */
    private final List<String> clubTrials = new CopyOnWriteArrayList<>();

    /** What the names and the results of each import begin with. */
    private final List<String> imports = new CopyOnWriteArrayList<>();

    Classroom(Crowd crowd, League club) {
        this.crowd = crowd;
        this.club = club;
    }

    /** One outside the club, and one in it. */
    void runTrials() throws InterruptedException {
        runTrial("{\"games\": 20, \"rules\": {\"rounds\": 2}}", null);
        clubTrials.add(
                runTrial("{\"club\": \"" + club.id() + "\"}", club.tokens().get("Juan")));
        Thread.sleep(PAUSE_MILLIS);
    }

    /** A roster, and then games that Ana won against those newcomers. */
    void importOnce() throws InterruptedException {
        var batch = UUID.randomUUID().toString().substring(0, 8);
        var names = IntStream.range(0, NAMES_IN_A_ROSTER)
                .mapToObj(n -> batch + ":" + n)
                .toList();
        var roster = crowd.post(club.path() + "/roster", Json.write(Map.of("names", names)), club.organiser());
        assertThat(roster.get("members")).hasSize(NAMES_IN_A_ROSTER);

        var results = IntStream.range(0, GAMES_IN_AN_IMPORT)
                .mapToObj(n -> """
                        {"id": "%s:%d", "playedAt": "2024-03-05",
                         "players": [{"name": "Ana", "total": 200}, {"name": "%s", "total": 100}]}""".formatted(batch, n, names.get(n % names.size())))
                .toList();
        var answer = crowd.post(club.path() + "/results", "{\"results\": " + results + "}", club.organiser());
        assertThat(answer.get("added").asInt()).isEqualTo(GAMES_IN_AN_IMPORT);
        imports.add(batch);
        Thread.sleep(PAUSE_MILLIS);
    }

    int trialsFinished() {
        return clubTrials.size();
    }

    int importsFinished() {
        return imports.size();
    }

    /** The database holds just what was acknowledged. */
    void audit(Api api, DatabaseCredentials database) {
        assertThat(TestDatabase.execute(database, "select id from generala_trials"))
                .containsExactlyInAnyOrderElementsOf(trials.keySet());
        trials.forEach((id, last) ->
                assertThat(api.get("/generala/trials/" + id).json()).isEqualTo(last));
        assertThat(api.get(club.path() + "/trials").at("/standings/0/trial"))
                .isEqualTo(clubTrials.get(clubTrials.size() - 1));
        assertThat(batches(database, "name", "club_members").keySet()).containsExactlyInAnyOrderElementsOf(imports);
        assertThat(batches(database, "label", "club_results").keySet()).containsExactlyInAnyOrderElementsOf(imports);
    }

    /** Whatever a failover or a restore has lost, each import is whole, and the club counts just what is left. */
    void auditWhole(Api api, DatabaseCredentials database) {
        var stored = batches(database, "label", "club_results");
        assertThat(stored.values()).containsOnly(GAMES_IN_AN_IMPORT);
        assertThat(batches(database, "name", "club_members").values()).containsOnly(NAMES_IN_A_ROSTER);
        assertThat(api.get(club.path() + "/standings?member=Ana").at("/standings/0/wins"))
                .isEqualTo(String.valueOf(stored.size() * GAMES_IN_AN_IMPORT));
        assertThat(api.events(club.path()))
                .filteredOn(event -> event.get("type").asText().equals("resultsChanged"))
                .hasSize(stored.size());

        var mark = api.get(club.path() + "/trials");
        var begun = "select id from generala_trials where club_id is not null";
        assertThat(mark.at("/standings/0/attempts"))
                .isEqualTo(String.valueOf(TestDatabase.execute(database, begun).size()));
        assertThat(TestDatabase.execute(database, begun + " and report is not null order by changed_at"))
                .endsWith(mark.at("/standings/0/trial"));
    }

    private String runTrial(String setup, String token) throws InterruptedException {
        var trial = crowd.post("/generala/trials", setup, token);
        var id = trial.get("id").asText();
        while (trial.get("status").asText().equals("playing")) {
            trial = crowd.post("/generala/trials/" + id + "/moves", Program.SIXES.step(trial), token);
        }
        trials.put(id, trial);
        return id;
    }

    /** How many names or labels of each import the table has. */
    private Map<String, Integer> batches(DatabaseCredentials database, String column, String table) {
        var counts = new HashMap<String, Integer>();
        TestDatabase.execute(
                        database,
                        "select distinct %1$s from %2$s where club_id = '%3$s' and %1$s like '%%:%%'"
                                .formatted(column, table, club.id()))
                .forEach(text -> counts.merge(text.substring(0, text.indexOf(':')), 1, Integer::sum));
        return counts;
    }
}
