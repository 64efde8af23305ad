package cubilete.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A stranger's turn comes while most of what one client has left behind is still to be done. */
class LeftoversIT {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final DatabaseCredentials database = TestDatabase.create();

    @AutoClose
    private final Replica replica = Replica.launch(Caller.environment(database)).awaitReady();

    private final Caller heavy = Caller.stranger(replica);

    @AfterEach
    void nothingFailed() {
        assertThat(replica.log()).doesNotContain("OutOfMemoryError", "ERROR");
    }

    private int count(String rows) {
        return Integer.parseInt(
                TestDatabase.execute(database, "select count(*) from " + rows).get(0));
    }

    @Test
    void gamesLeftToTheComputerHoldUpNoClockAndNoOtherClientsComputer() {
        var runaways = Leftovers.runaways(heavy, 30);
        TestDatabase.execute(
                database,
                "update games set deadline = now(), state = replace(state, '\"arrival\":1}', '\"arrival\":1,\"timeouts\":2}')");
        // They have used up their lane's allowance.
        await().atMost(PATIENCE).until(() -> count("events") > 60_000);
        Together.run(2, each -> Leftovers.clockLag(each == 0 ? heavy : Caller.stranger(replica), database));
        var left = Caller.stranger(replica)
                .create(
                        "/generala",
                        "{\"players\": [\"Ana\"], \"bots\": [\"easy\", \"easy\", \"easy\", \"easy\"], \"order\": \"asListed\", \"turnSeconds\": 5}");
        TestDatabase.execute(
                database,
                "update games set deadline = now(), state = replace(state, '\"arrival\":1}', '\"arrival\":1,\"timeouts\":2}') where kind = 'generala'");
        await().atMost(PATIENCE)
                .until(() -> count("games where closes_at is not null and id = '" + Api.idOf(left) + "'") == 1);
        assertThat(count("games where awaits_computer")).isGreaterThan(25);
        assertThat(heavy.api().get(runaways.get(0)).expect(200).at("/status")).isEqualTo("playing");
        int events = count("events");
        await("they still go on").atMost(PATIENCE).until(() -> count("events") > events + 500);
    }

    @Test
    void aTimeoutDoesNotWaitForAChampionsTables() {
        var game = Api.idOf(heavy.create(
                "/generala",
                "{\"players\": [\"Ana\"], \"bots\": [\"champion\"], \"order\": \"asListed\", \"turnSeconds\": 600}"));
        replica.close();
        TestDatabase.execute(database, "update games set deadline = now()");
        try (var next = Replica.on(database)) {
            await().atMost(PATIENCE).until(() -> count("events where body like '%\"scored\"%'") == 2);
            assertThat(TestDatabase.execute(
                            database, "select distinct request from events where body like '%\"scored\"%'"))
                    .as("two changes")
                    .hasSize(2);
            assertThat(next.api().get("/generala/" + game).at("/turn/player")).isEqualTo("Ana");
        }
    }

    @Test
    void aFloodOfDeadlinesHidesNoOtherClientsClock() {
        var stranger = Api.idOf(
                Caller.stranger(replica).create("/oca", "{\"players\": [\"Ana\", \"Eva\"], \"turnSeconds\": 600}"));
        Leftovers.sameDeadline(heavy, database, 50_000);
        TestDatabase.execute(database, "update games set deadline = now() where id = '" + stranger + "'");
        await().atMost(PATIENCE).until(() -> count("games where deadline > now() and id = '" + stranger + "'") == 1);
        assertThat(count("games where deadline < now()")).isGreaterThan(25_000);
    }

    @Test
    void anErasureResignsEveryOpenGameAtOnceAndLeavesTheComputersTurnsToTheClocks() {
        var club = Leftovers.withJuansGames(heavy, 250);
        heavy.api().as(club.token()).delete(club.path() + "/members/Juan").expect(204);
        assertThat(count("games where state like '%\"resigned\":true%'")).isEqualTo(250);
        await().atMost(PATIENCE).until(() -> count("club_departures") == 0);
        assertThat(count("games where state like '%Juan%'") + count("events where body like '%Juan%'"))
                .isZero();
        assertThat(count("games where awaits_computer")).isGreaterThan(200);
    }

    @Test
    void aFinishedGameIsSolvedForByItsOwnRequestAndNeverByTheDispatcher() {
        var finishes = Leftovers.finishes(heavy, 10);
        await().until(() -> count("game_outbox") == 0);
        TestDatabase.execute(database, "alter table game_outbox alter due_at set default 'infinity'");
        finishes.forEach(Runnable::run);
        // A new replica has solved nothing.
        replica.close();
        TestDatabase.execute(database, "update game_outbox set due_at = now()");
        try (var next = Replica.on(database)) {
            await().atMost(PATIENCE).until(() -> count("club_results where rounds = 11") == 20);
            assertThat(next.metric("cache_size{cache=\"generala-solutions\"")).isZero();
        }
    }
}
