package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two real processes on one PostgreSQL. */
class ClubsIT {
    private static DatabaseCredentials database;
    private static List<Replica> replicas;

    @BeforeAll
    static void start() {
        database = TestDatabase.create();
        replicas = Stream.generate(() -> Replica.launch(Replica.environment(database)))
                .limit(2)
                .toList();
        replicas.forEach(Replica::awaitReady);
    }

    @AfterAll
    static void stop() {
        replicas.forEach(Replica::close);
    }

    private static Api on(int replica) {
        return replicas.get(replica % 2).api();
    }

    @Test
    void fortyWhoSeekAtOnceOnTwoReplicasEndAtTwentyFullTables() {
        var club = new Family(
                on(0),
                Family.SHORT,
                IntStream.range(0, 40).mapToObj(number -> "M" + number).toArray(String[]::new));
        var tables = Together.run(
                40,
                at -> on(at).as(club.tokens.get("M" + at))
                        .post(club.path + "/seek", "{}")
                        .expect(200)
                        .at("/id"));
        assertThat(Set.copyOf(tables)).hasSize(20);
        var seated = Set.copyOf(tables).stream().flatMap(id -> {
            var game = on(1).get("/generala/" + id);
            assertThat(game.at("/status")).isEqualTo("playing");
            return game.each("/players", "name").stream();
        });
        assertThat(seated).hasSize(40).doesNotHaveDuplicates();
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(
                                on(1).get(club.path + "/games?limit=100").each("/games", "status"))
                        .hasSize(20)
                        .containsOnly("playing"));
    }

    @Test
    void aDownloadThatFailsAfterItsFirstPageDoesNotEndAsAWholeFile() {
        var own = TestDatabase.create();
        try (var replica = Replica.on(own)) {
            var club = new Family(replica.api(), Family.SHORT, "Juan");
            club.sheet("", "date,Sara,Juan\n2020-01-01,1,2\n" + "2024-03-05,3,4\n".repeat(1_000))
                    .expect(200);
            var csv = replica.api().with("Accept", "text/csv");
            assertThat(csv.get(club.path + "/results").text()).hasLineCount(2_003);

            // The oldest game, which is alone on the second page, can no longer be read.
            TestDatabase.execute(own, "alter table club_results alter turns drop not null");
            TestDatabase.execute(own, "update club_results set turns = null where recorded_day = '2020-01-01'");
            assertThatThrownBy(() -> csv.get(club.path + "/results")).isInstanceOf(IOException.class);
            await().until(() -> replica.log().contains("A download failed"));
        }
    }

    @Test
    void theOtherReplicaStreamsTheLogAndRefusesARevokedTokenAtOnce() {
        var club = new Family(on(0), Family.SHORT, "Juan");
        try (var watch = new Watch(replicas.get(1).url() + club.path + "/stream?lang=es").awaitEvents(2)) {
            var game = club.create("Juan", "generala", "");
            var juan = on(1).as(club.tokens.get("Juan"));
            juan.post(game + "/roll").expect(200);
            assertThat(watch.awaitEvents(5).events().get(4).get("message").asText())
                    .isEqualTo("Le toca a Juan en una partida de Generala");
            club.as("Sara")
                    .post(club.member("Juan") + "/codes", "{'revoke': true}")
                    .expect(200);
            juan.post(game + "/roll").expect(401);
        }
        assertThat(replicas.stream().map(Replica::log))
                .noneMatch(
                        log -> log.contains(club.tokens.get("Juan")) || log.contains(club.id) || log.contains("ERROR"));
    }

    @Test
    void retentionDeletesIdleGamesButKeepsTheirResultsAndThenAnIdleClub() {
        var own = TestDatabase.create();
        var idle = "now() - interval '2 days'";
        Family kept;
        Family forgotten;
        String expired;
        try (var replica = Replica.on(own)) {
            kept = new Family(replica.api(), Family.SHORT, "Juan");
            forgotten = new Family(replica.api(), Family.SHORT);
            expired = kept.written("Sara", 6, "Juan", 12);
            forgotten.written("Sara", 6);
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> TestDatabase.execute(own, "select 1 from game_outbox")
                            .isEmpty());
        }
        TestDatabase.execute(own, """
                update games set created_at = %1$s, changed_at = %1$s;
                update clubs set created_at = %1$s; update clubs set active_at = %1$s where id = '%2$s'""".formatted(idle, forgotten.id));
        try (var replica = Replica.on(own, Map.of("CUBILETE_RETENTION", "1d"))) {
            var api = replica.api();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> api.get(forgotten.path).status() == 404
                            && api.get(kept.path + "/games").at("/games").equals("[]"));
            api.get(expired).expect(404);
            assertThat(api.get(kept.path + "/standings").each("/standings", "wins"))
                    .containsExactly("1", "0");
            assertThat(api.get(kept.path + "/members/Juan/results").each("/results", "total"))
                    .containsExactly("12");
            api.as(kept.tokens.get("Sara"))
                    .delete(kept.path + "/results/" + Api.idOf(expired))
                    .expect(204);
            assertThat(api.get(kept.path + "/standings").at("/standings")).isEqualTo("[]");
        }
    }
}
