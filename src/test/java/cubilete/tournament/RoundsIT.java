package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import cubilete.testing.TestCitus;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A round exists whole and once, or not at all, whichever replicas make it and however they end. */
class RoundsIT {

    private static final List<String> PLAYERS = IntStream.range(0, Format.MAX_PLAYERS)
            .mapToObj(number -> "P" + number)
            .toList();

    private final DatabaseCredentials database = TestDatabase.create();

    private static Night night(Replica replica, List<String> players) {
        var club = new Family(replica.api(), Family.SHORT);
        club.as("Sara")
                .post(club.path + "/roster", "{'names': " + Json.write(players) + "}")
                .expect(200);
        return new Night(club, "'tableSize': 2", players);
    }

    private List<String> games() {
        return TestDatabase.execute(database, "select id from games");
    }

    private void assertEachTableOnce(Api api, Night night, int tables) {
        var tournament = await().atMost(Duration.ofMinutes(2))
                .until(() -> api.get(night.path), read -> read.at("/round").equals("1"));

        assertThat(games())
                .hasSize(tables)
                .containsExactlyInAnyOrderElementsOf(tournament.each("/schedule/0/tables", "gameId"));
        assertThat(tournament.each("/schedule/0/tables", "status")).containsOnly("playing");
        assertThat(api.events(night.club.path))
                .filteredOn(event -> event.get("type").asText().equals("roundStarted"))
                .hasSize(1);
    }

    /** Runs that at each game after the ninety-ninth, so that it comes in the middle of a round on any machine. */
    private void atTheHundredthGame(String statement) {
        TestDatabase.execute(database, TestCitus.allowingTriggers("""
                create function hold() returns trigger language plpgsql as $$ begin
                    perform set_config('test.games', (1 + coalesce(nullif(current_setting('test.games', true), ''), '0')::integer)::text, true);
                    if current_setting('test.games')::integer > 99 then %s; end if;
                    return new;
                end $$;
                create trigger hold before insert on games for each row execute function hold()""".formatted(statement)));
    }

    private void assertNoRound(Api api, Night night) {
        assertThat(games()).isEmpty();
        assertThat(api.get(night.path).at("/status")).isEqualTo("waiting");
        assertThat(TestDatabase.execute(database, "select 1 from club_pairings union all select 1 from game_outbox"))
                .isEmpty();
    }

    @Test
    void aRoundThatIsRefusedHalfWayChangesNothing() {
        try (var replica = Replica.on(database)) {
            var night = night(replica, PLAYERS);
            atTheHundredthGame("raise disk_full");
            night.sara.post(night.path + "/next").refused(503, "unavailable");
            assertNoRound(replica.api(), night);
            TestDatabase.execute(database, "drop function hold cascade");
            night.next();
            assertEachTableOnce(replica.api(), night, 500);
        }
    }

    @Test
    void aRoundWhoseReplicaIsKilledLeavesNothingAndItsRepeatStartsIt() {
        var first = Replica.on(database);
        var night = night(first, PLAYERS);
        UnaryOperator<Api> keyed =
                api -> api.as(night.club.tokens.get("Sara")).with("Idempotency-Key", "the first round");
        try {
            atTheHundredthGame("perform pg_sleep(0.1)");
            var answer =
                    CompletableFuture.supplyAsync(() -> keyed.apply(first.api()).post(night.path + "/next"));
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !TestDatabase.execute(
                                    database,
                                    "select 1 from %s where wait_event = 'PgSleep'"
                                            .formatted(TestCitus.isOn() ? "citus_stat_activity" : "pg_stat_activity"))
                            .isEmpty());
            first.kill();
            assertThat(answer).failsWithin(Duration.ofMinutes(1));
        } finally {
            first.kill();
        }
        TestDatabase.execute(database, "drop function hold cascade");
        try (var second = Replica.on(database)) {
            assertNoRound(second.api(), night);
            keyed.apply(second.api()).post(night.path + "/next").expect(200);
            assertEachTableOnce(second.api(), night, 500);
        }
    }

    @Test
    void twoNextAtOnceOnTwoReplicasStartOneRound() {
        try (var one = Replica.launch(Replica.environment(database));
                var other = Replica.launch(Replica.environment(database))) {
            var replicas = List.of(one.awaitReady(), other.awaitReady());
            var night = night(one, PLAYERS.subList(0, 100));

            var statuses = Together.run(
                    2,
                    at -> replicas.get(at)
                            .api()
                            .as(night.club.tokens.get("Sara"))
                            .post(night.path + "/next")
                            .status());

            assertThat(statuses).containsExactlyInAnyOrder(200, 409);
            assertEachTableOnce(other.api(), night, 50);
        }
    }
}
