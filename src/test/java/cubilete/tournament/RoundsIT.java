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
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each table of a round exists exactly once, whichever replicas make it and however they end. */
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

    @Test
    void anotherReplicaFinishesARoundWhoseReplicaWasKilled() throws Exception {
        var first = Replica.on(database);
        var night = night(first, PLAYERS);
        try {
            // The hundredth game seems locked, so the kill comes in the middle on any machine.
            TestDatabase.execute(database, TestCitus.allowingTriggers("""
                    create function hold() returns trigger language plpgsql as $$ begin
                        set local citus.allow_nested_distributed_execution = on;
                        if (select count(*) from games) >= 99 then raise lock_not_available; end if;
                        return new; end $$;
                    create trigger hold before insert on games for each row execute function hold()"""));
            var answer = CompletableFuture.supplyAsync(night::next);
            await().atMost(Duration.ofMinutes(2)).until(() -> games().size() >= 99);
            first.kill();
            assertThat(answer).failsWithin(Duration.ofMinutes(1));
            assertThat(games()).hasSizeLessThan(500);
        } finally {
            first.kill();
        }
        TestDatabase.execute(database, "drop function hold cascade");

        try (var second = Replica.on(database)) {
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
