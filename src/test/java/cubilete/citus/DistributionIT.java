package cubilete.citus;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Family;
import cubilete.ops.FixturesIT;
import cubilete.ops.Rig;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Fixture;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestCitus;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A database that was filled on plain PostgreSQL moves to Citus. */
class DistributionIT {

    private static final String OUR_TABLES =
            "select relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' and relname !~ '^cubilete_'";

    @AutoClose
    private final Rig rig = new Rig();

    private final DatabaseCredentials database = TestDatabase.createPlain();

    @BeforeAll
    static void requireCitus() {
        TestCitus.require();
    }

    @Test
    void gamesClubsAndKeptAnswersReadTheSameAfterTwoReplicasStartAtOnce() {
        var plain = rig.keep(Replica.on(database));
        var club = new Family(plain.api(), Family.SHORT, "Juan");
        var paths = fill(club);
        var answers = keyedRequests(plain.api());
        paths.add(answers.get(0).header("Location"));
        await().atMost(Rig.PATIENCE)
                .until(() -> TestDatabase.execute(database, "select 1 from game_outbox")
                        .isEmpty());
        var shown = read(plain.api(), paths);
        plain.close();
        var logs = StoredGames.audit(database);

        TestCitus.extend(database);
        var replicas = Stream.generate(() -> rig.keep(Replica.launch(Replica.environment(database))))
                .limit(2)
                .toList();
        for (var replica : replicas) {
            var api = replica.awaitReady().api();
            assertThat(keyedRequests(api).stream().map(Exchange::json))
                    .isEqualTo(answers.stream().map(Exchange::json).toList());
            assertThat(read(api, paths)).isEqualTo(shown);
            assertThat(replica.log()).doesNotContain("ERROR");
        }
        assertDistributed();
        assertThat(StoredGames.audit(database)).isEqualTo(logs);
        replicas.get(0)
                .api()
                .as(club.tokens.get("Juan"))
                .post(paths.get(0) + "/roll")
                .expect(200);

        replicas.forEach(Replica::close);
        var restarted = rig.keep(Replica.on(database)).api();
        assertThat(keyedRequests(restarted).get(0).json())
                .isEqualTo(answers.get(0).json());
    }

    /** The same start also migrates it. On Citus, {@code FixturesIT} plays on in each fixture. */
    @ParameterizedTest
    @CsvSource({"1.0.0, false", "1.1.0-after-1.0.0, false", "1.1.0-after-1.0.0, true", "2.0.0, false"})
    void soDoesTheDatabaseOfAnEarlierRelease(String name, boolean distributedAlready) throws IOException {
        var fixture = new Fixture(name);
        TestCitus.extend(fixture.loadInto(database));
        if (distributedAlready) {
            TestDatabase.execute(
                    database, Files.readString(Path.of("src/test/resources/citus/distribution-1.1.0.sql")));
        }

        var api = rig.keep(Replica.on(database)).api();

        assertDistributed();
        StoredGames.audit(database)
                .forEach((game, log) -> assertThat(api.events(game)).isEqualTo(log));
        FixturesIT.assertShown(api, fixture.json());
    }

    /** Returns the paths that show it all, the first of which is a game that waits for Juan's throw. */
    private static List<String> fill(Family club) {
        var paths = new ArrayList<String>();
        paths.add(club.create("Juan", "generala", "'players': ['Juan']"));
        paths.add(club.written("Sara", 12, "Juan", 18));
        club.as("Sara")
                .post(club.path + "/tournaments", "{'name': 'Cup', 'game': 'oca', 'players': ['Sara', 'Juan']}")
                .expect(201);
        Stream.of("", "/members", "/games", "/events", "/standings?game=generala", "/tournaments")
                .forEach(route -> paths.add(club.path + route));
        return paths;
    }

    /** A creation, a move in that game, and a club's founding. */
    private static List<Exchange> keyedRequests(Api api) {
        var created = api.with("Idempotency-Key", "the-key-of-a-creation")
                .post("/oca", "{'players': ['Sara']}")
                .expect(201);
        return List.of(
                created,
                api.with("Idempotency-Key", "the-key-of-a-move")
                        .post(created.header("Location") + "/move")
                        .expect(200),
                api.with("Idempotency-Key", "the-key-of-a-founding")
                        .post("/clubs", "{'name': 'Others', 'organiser': 'Eva'}")
                        .expect(201));
    }

    private static Map<String, JsonNode> read(Api api, List<String> paths) {
        return paths.stream()
                .collect(toMap(path -> path, path -> api.get(path).expect(200).json()));
    }

    /** A copy left on the coordinator would outlive the deletion of its game, and the erasure of its member. */
    private void assertDistributed() {
        assertThat(TestDatabase.execute(
                        database, "select table_name from citus_tables where citus_table_type = 'distributed'"))
                .contains("games", "clubs", "creation_keys")
                .containsExactlyInAnyOrderElementsOf(TestDatabase.execute(database, OUR_TABLES));
        assertThat(TestDatabase.execute(database, OUR_TABLES + " and pg_relation_size(oid) > 0"))
                .as("tables with rows on the coordinator")
                .isEmpty();
    }
}
