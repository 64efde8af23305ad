package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A change to a club and its games begins on one server, and a standby that lacks it is promoted. None is kept in part. */
class FailoverMidJobIT {

    @AutoClose
    private final Rig rig = new Rig();

    private Cluster primary;
    private Cluster standby;
    private Pooler pooler;
    private League league;
    private Api organiser;

    @BeforeEach
    void foundClub() throws Exception {
        primary = rig.keep(new Cluster());
        standby = rig.keep(new Cluster(primary));
        pooler = rig.keep(new Pooler(primary));
        var api = rig.keep(Replica.on(pooler.login())).api();
        league = League.found(api);
        organiser = api.as(league.organiser());
    }

    @Test
    void aClubDoesNotHearOfAGameThatWasLost() throws Exception {
        failOverDuring("lock table club_games", () -> {
            promote();
            createGame();
        });
        var kept = createGame();
        await().atMost(Rig.PATIENCE).until(() -> heardOf().contains(kept));
        assertThat(heardOf()).containsExactly(kept);
    }

    @Test
    void aRoundIsKeptWholeOrNotAtAll() throws Exception {
        var setup = "{'name': 'Cup', 'game': 'oca', 'tableSize': 2, 'rounds': 1, 'players': ['Ana', 'Juan']}";
        var cup = organiser
                .post(league.path() + "/tournaments", setup)
                .expect(201)
                .header("Location");
        failOverDuringAChangeOfGames(() -> organiser.post(cup + "/next"));
        assertThat(standby.execute("select game_id from club_pairings"))
                .isEqualTo(standby.execute("select id from games"));
        await().atMost(Rig.PATIENCE).until(() -> organiser.post(cup + "/next").status() == 409);
        assertThat(standby.execute("select game_id from club_pairings"))
                .hasSize(1)
                .isEqualTo(standby.execute("select id from games"));
    }

    /** The standby never hears of the request, and the replica goes on there with the games. */
    @ParameterizedTest
    @ValueSource(strings = {"/members/Juan", ""})
    void anErasureOrADeletionThatWasItselfLostTouchesNoGame(String what) throws Exception {
        var game = createGame();
        awaitNone(primary, "select 1 from game_outbox");
        var before = organiser.get("/oca/" + game).text();
        var answered = new CompletableFuture<Integer>();
        failOverDuring("lock table club_seats, club_games", () -> {
            promote();
            answered.completeAsync(() -> organiser.delete(league.path() + what).status());
        });
        assertThat(answered.join()).isEqualTo(204);
        await().atMost(Rig.PATIENCE)
                .until(() -> organiser.get(league.path() + "/members/Juan").status() == 200);
        assertThat(organiser.get("/oca/" + game).text()).isEqualTo(before);
    }

    @Test
    void anErasureThatWasLostIsDoneAgain() throws Exception {
        var game = createGame();
        league.finish(organiser, "/oca/" + game);
        awaitNone(primary, "select 1 from game_outbox");
        failOverDuringAChangeOfGames(() -> organiser.delete(league.path() + "/members/Juan"));
        awaitNone(standby, "select club_id from club_departures");
        assertThat(organiser.get("/oca/" + game).expect(200).text())
                .contains("Ana")
                .doesNotContain("Juan");
    }

    @Test
    void aDeletedClubLeavesNoGameBehind() throws Exception {
        createGame();
        awaitNone(primary, "select 1 from game_outbox");
        // A request would start a second deletion beside the job's, and so make up for it.
        failOverDuringAChangeOfGames(() -> primary.execute("update clubs set deleted = true"));
        awaitNone(standby, "select id from clubs");
        assertThat(standby.execute("select id from games")).isEmpty();
    }

    private String createGame() {
        return organiser
                .post("/oca", "{'club': '" + league.id() + "', 'invite': ['Juan']}")
                .expect(201)
                .at("/id");
    }

    private List<String> heardOf() {
        return standby.execute("select game_id from club_games");
    }

    private static void awaitNone(Cluster server, String query) {
        await().atMost(Rig.PATIENCE)
                .untilAsserted(() -> assertThat(server.execute(query)).isEmpty());
    }

    /** The standby has what was asked for, but not the change to a game that follows from it. */
    private void failOverDuringAChangeOfGames(Runnable request) throws Exception {
        // A save soon gives up on a lock of its own, and would go again at the standby.
        primary.execute("""
                create function hold() returns trigger language plpgsql set lock_timeout = 0 as $$ begin
                    perform pg_advisory_xact_lock_shared(7);
                    return null;
                end $$;
                create trigger hold after insert or update or delete on games for each row execute function hold()""");
        var answered = new CompletableFuture<Void>();
        failOverDuring("select pg_advisory_lock(7)", () -> {
            answered.completeAsync(() -> {
                request.run();
                return null;
            });
            awaitLockWait();
            promote();
        });
        answered.join();
    }

    /** The lock holds the job on the primary until the pooler leads to the standby. */
    private void failOverDuring(String lock, Step step) throws Exception {
        try (var holder = primary.login("postgres").connect();
                var statement = holder.createStatement()) {
            statement.execute("begin; " + lock);
            step.run();
            awaitLockWait();
            pooler.follow(standby);
        }
    }

    private void promote() throws Exception {
        standby.catchUpWith(primary);
        standby.promote();
    }

    private void awaitLockWait() {
        await("the job")
                .atMost(Rig.PATIENCE)
                .until(() -> !primary.execute(TestDatabase.LOCK_WAITS).isEmpty());
    }

    @FunctionalInterface
    private interface Step {
        void run() throws Exception;
    }
}
