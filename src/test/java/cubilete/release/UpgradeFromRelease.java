package cubilete.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import cubilete.ops.Crowd;
import cubilete.ops.League;
import cubilete.ops.Receipts;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.RawRequest;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both builds serve one database in turn, under load. It runs only when named, as in {@code .ci/checks/release}. */
class UpgradeFromRelease {

    private static final List<String> KINDS = List.of("generala", "oca");
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String COMPACT_ANSWERS = "select 1 from replies where length(answer) < 500 limit 1";

    private final DatabaseCredentials database = TestDatabase.create();
    private final Map<Build, Client> serving = new EnumMap<>(Build.class);
    private final List<Party> parties = new ArrayList<>();
    private final List<Integer> ports;
    private Crowd crowd;

    UpgradeFromRelease() throws IOException {
        ports = List.of(Replica.freePort(), Replica.freePort());
    }

    @Test
    void nothingIsLostOrDoubledOnTheWayUp() throws Exception {
        crowd = new Crowd(ports);
        start(Build.RELEASE);
        play();
        start(Build.PRESENT);
        play();
        hideLaterFormats();
        assertThat(sql(COMPACT_ANSWERS)).isEmpty();
        stop(Build.RELEASE);
        await().atMost(PATIENCE.multipliedBy(2))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> !sql(COMPACT_ANSWERS).isEmpty());
        play();
        audit(Build.PRESENT);
    }

    @Test
    void nothingIsLostOrDoubledOnTheWayBack() throws Exception {
        crowd = new Crowd(ports);
        start(Build.PRESENT, Map.of("CUBILETE_COMPACT_ANSWERS", "false"));
        play();
        start(Build.RELEASE);
        stop(Build.PRESENT);
        play();
        audit(Build.RELEASE);
    }

    @Test
    void theReleasesEmbeddedDatabaseOpens(@TempDir Path folder) {
        gatherParties(new Receipts());
        for (var build : List.of(Build.RELEASE, Build.PRESENT)) {
            var client = build.launch(Map.of("CUBILETE_DATA_DIR", folder.toString()));
            serving.put(build, client);
            client.replica.awaitReady();
            parties.forEach(party -> party.play(List.of(client)));
            stop(build);
        }
    }

    /** On a database without games, where this build would otherwise write the compact form from the start. */
    @Test
    void theReleaseRepeatsWhatThisBuildAnswersBesideIt() {
        start(Build.RELEASE);
        await().atMost(PATIENCE).until(() -> !sql("""
                select pid from pg_stat_activity
                where datname = current_database() and application_name = 'cubilete-listener'""").isEmpty());
        start(Build.PRESENT);
        var creation = keyed("/generala");
        var first = serving.get(Build.PRESENT).send(creation).expect(201);
        assertThat(serving.get(Build.RELEASE).send(creation).text()).isEqualTo(first.text());
    }

    @Test
    void theReleaseNeverPlaysTheRepeatOfACompactAnswer() {
        start(Build.PRESENT, Map.of("CUBILETE_COMPACT_ANSWERS", "true"));
        start(Build.RELEASE);
        var present = serving.get(Build.PRESENT);
        var release = serving.get(Build.RELEASE);
        var creation = keyed("/generala");
        var roll = "/generala/"
                + present.send(creation).expect(201).json().get("id").asText() + "/roll";
        var move = keyed(roll);
        var first = present.send(move).expect(200);
        // The release then decides the repeat from the row that it saved, before it looks for the key.
        release.send(keyed(roll)).expect(200);
        var before = StoredGames.audit(database);

        release.send(move).expect(500);
        release.send(creation).expect(500);
        assertThat(StoredGames.audit(database)).isEqualTo(before);
        assertThat(present.send(move).text()).isEqualTo(first.text());
    }

    /** It knows nothing of members, so it must not take such a game for one that is open, or for anyone's to delete. */
    @Test
    void theReleaseLetsNobodyIntoAClubsGame() throws IOException {
        start(Build.PRESENT);
        start(Build.RELEASE);
        var api = serving.get(Build.PRESENT).replica.api();
        var release = serving.get(Build.RELEASE);
        var league = League.found(api);
        for (var kind : KINDS) {
            var waiting = api.as(league.organiser())
                    .create(kind, "{'club': '%s', 'invite': ['Juan']}".formatted(league.id()));
            var games = List.of(waiting, begin(api, league, kind), league.finish(api, begin(api, league, kind)));
            var before = StoredGames.audit(database);
            for (var game : games) {
                for (var request : routesOf(kind, game)) {
                    for (var token : Arrays.asList(
                            null, league.organiser(), league.tokens().get("Juan"))) {
                        var reply = release.open(request.as(token));
                        assertThat(reply.status())
                                .as("%s: %s", request, reply.text())
                                .isEqualTo(503);
                    }
                }
            }
            assertThat(StoredGames.audit(database)).isEqualTo(before);
            var open = api.post("/" + kind, "{'players': ['Sara'], 'public': true}")
                    .at("/id");
            assertThat(release.send(RawRequest.get("/" + kind))
                            .expect(200)
                            .json()
                            .findValuesAsText("id"))
                    .containsExactly(open);
        }
    }

    /** Of each kind, the club has counted one game when it is deleted, and has yet to hear of another. */
    @Test
    void theReleasesRetentionLeavesAClubsResults() {
        start(Build.PRESENT);
        var api = serving.get(Build.PRESENT).replica.api();
        var league = League.found(api);
        var games = new ArrayList<JsonNode>();
        Runnable playBoth = () -> KINDS.forEach(kind ->
                games.add(api.get(league.finish(api, begin(api, league, kind))).json()));
        playBoth.run();
        awaitNone("select seq from game_outbox");
        var skills = api.get(league.path() + "/standings?by=skill").each("/standings", "skill");
        sql("alter table game_outbox alter due_at set default 'infinity'");
        playBoth.run();
        stop(Build.PRESENT);
        assertThat(sql("select distinct game_id from club_results")).hasSize(2);

        for (var table : List.of("games", "club_games")) {
            sql("update " + table
                    + " set created_at = created_at - interval '2 days', changed_at = changed_at - interval '2 days'");
        }
        start(Build.RELEASE, Map.of("CUBILETE_RETENTION", "1d"));
        awaitNone("select id from games");
        sql("update game_outbox set due_at = now()");
        start(Build.PRESENT, Map.of("CUBILETE_RETENTION", "1d"));
        awaitNone("select seq from game_outbox");
        // The club finds out by itself that the games which it knew are gone.
        await().atMost(PATIENCE)
                .untilAsserted(
                        () -> assertThat(api.get(league.path() + "/games").each("/games", "id"))
                                .doesNotContain(
                                        games.get(0).get("id").asText(),
                                        games.get(1).get("id").asText()));

        KINDS.forEach(kind -> expectStandings(api, league, kind, games));
        assertThat(api.get(league.path() + "/standings?by=skill").each("/standings", "skill"))
                .hasSize(2)
                .isEqualTo(skills);
    }

    @AfterEach
    void stopEverything() {
        if (crowd != null) {
            crowd.close();
        }
        serving.values().forEach(Client::close);
    }

    private void start(Build build) {
        start(build, Map.of());
    }

    private void start(Build build, Map<String, String> settings) {
        var all = new HashMap<>(settings);
        all.put("QUARKUS_HTTP_PORT", ports.get(build.ordinal()).toString());
        serving.put(build, build.launch(database, all));
        serving.get(build).replica.awaitReady();
    }

    private void stop(Build build) {
        var client = serving.remove(build);
        client.close();
        assertThat(client.replica.log()).doesNotContain("ERROR");
    }

    private void audit(Build last) throws Exception {
        crowd.finish();
        stop(last);
        var stored = crowd.receipts.audit(database);
        System.out.printf("%d games; the crowd's answers from each build: %s%n", stored.size(), crowd.answers());
    }

    private List<String> sql(String statement) {
        return TestDatabase.execute(database, statement);
    }

    private void awaitNone(String query) {
        await(query).atMost(PATIENCE).until(() -> sql(query).isEmpty());
    }

    private static RawRequest keyed(String path) {
        return RawRequest.post(path, "{}").keyed(UUID.randomUUID().toString());
    }

    private static String begin(Api api, League league, String kind) {
        return api.as(league.organiser())
                .create(kind, "{'club': '%s', 'players': ['Ana', 'Juan']}".formatted(league.id()));
    }

    /** A well-formed request for each operation that the release's contract has for a game. */
    private static List<RawRequest> routesOf(String kind, String game) throws IOException {
        var bodies =
                Map.of("/players", "{\"name\": \"Eva\"}", "/score", "{\"box\": \"ones\"}", "/commands", "move Ana");
        var contract = Path.of(System.getProperty("release"), "openapi/openapi.yaml");
        var prefix = "/" + kind + "/{id}";
        var requests = new ArrayList<RawRequest>();
        new YAMLMapper().readTree(contract.toFile()).get("paths").forEachEntry((path, item) -> {
            for (var method : List.of("GET", "POST", "DELETE")) {
                if (path.startsWith(prefix) && item.has(method.toLowerCase(Locale.ROOT))) {
                    var route = path.substring(prefix.length());
                    requests.add(RawRequest.of(method, game + route, bodies.getOrDefault(route, "")));
                }
            }
        });
        assertThat(requests).hasSizeGreaterThan(10);
        return requests;
    }

    private static void expectStandings(Api api, League league, String kind, List<JsonNode> games) {
        var played = games.stream()
                .filter(game -> game.get("game").asText().equals(kind))
                .toList();
        assertThat(api.get(league.path() + "/standings?game=" + kind).json().get("standings"))
                .hasSize(2)
                .allSatisfy(row -> {
                    var name = row.get("name");
                    assertThat(row.get("played").asInt()).isEqualTo(2);
                    assertThat(played)
                            .filteredOn(
                                    game -> Json.toTexts(game.get("winners")).contains(name.asText()))
                            .hasSize(row.get("wins").asInt());
                    if (kind.equals("generala")) {
                        var totals = played.stream()
                                .flatMap(game -> game.get("players").valueStream())
                                .filter(player -> player.get("name").equals(name))
                                .mapToInt(player -> player.get("total").asInt());
                        assertThat(totals.average()).hasValue(row.get("mean").asDouble());
                    }
                });
    }

    /** The release leaves alone a game that it would misread, and its public list goes on working. */
    private void hideLaterFormats() {
        var release = serving.get(Build.RELEASE);
        var present = serving.get(Build.PRESENT);
        var created = present.send(
                        RawRequest.post("/oca", "{'players': ['Sara'], 'public': true, 'rules': {'lastSquare': 30}}"))
                .expect(201);
        var id = created.json().get("id").asText();
        release.send(RawRequest.post("/oca/" + id + "/players", "{'name': 'Juan'}"))
                .expect(503);
        assertThat(release.send(RawRequest.get("/oca")).expect(200).text()).doesNotContain(id);
        assertThat(present.send(RawRequest.get("/oca")).expect(200).text()).contains(id);
        present.send(RawRequest.of("DELETE", "/oca/" + id, "")
                        .as(created.tokens().get("Sara")))
                .expect(204);
    }

    private void gatherParties(Receipts receipts) {
        for (var kind : KINDS) {
            for (var access : List.of("open", "seats")) {
                parties.add(new Party(kind, access, receipts));
            }
        }
    }

    /** Each stage begins games of every sort, and carries on those of the earlier stages. */
    private void play() throws Exception {
        var before = crowd.answers();
        var clients = List.copyOf(serving.values());
        gatherParties(crowd.receipts);
        for (var party : parties) {
            party.play(clients);
            // So that each build gets every sort of request.
            if (clients.size() == 2) {
                party.play(List.of(clients.get(1), clients.get(0)));
            }
        }
        for (var build : serving.keySet()) {
            int which = build.ordinal();
            await("the crowd on " + build)
                    .atMost(PATIENCE)
                    .until(() -> crowd.answers().get(which) > before.get(which) + 100);
        }
    }
}
