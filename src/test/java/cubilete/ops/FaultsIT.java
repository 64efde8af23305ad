package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Breaks things while clients play through two replicas. {@code -Dfaults.rounds=20} runs it long. */
class FaultsIT {

    private static final int ROUNDS = Integer.getInteger("faults.rounds", 1);

    @AutoClose
    private final Rig rig = new Rig();

    private Cluster cluster;

    @BeforeEach
    void startDatabase() throws Exception {
        cluster = rig.keep(new Cluster());
    }

    @Test
    void everyAcknowledgedMoveIsStoredExactlyOnce() throws Exception {
        rig.cables.add(rig.keep(new Cable(cluster.port)));
        rig.launch(cluster.login("postgres", rig.cables.get(0).port()));
        rig.play();
        interruptCounting();
        interruptRounds();
        interruptTheClassroom();
        for (int round = 0; round < ROUNDS; round++) {
            rig.killReplica(round % 2);
            rig.freezeReplica(1 - round % 2, cluster);
            crashDatabase();
            freezeDatabase();
            cutConnections();
            rig.subscriber.failTwice();
            restartInTurn();
        }
        cluster.run("pg_dump", "--format=custom", "--file=backup", "postgres");
        rig.awaitRecovery();
        restoreBackup(rig.audit(ROUNDS + " rounds of faults", cluster));
    }

    /** The first replica has the default settings, and the second a direct URL too. Both migrate at once. */
    @Test
    void soItIsBehindAPoolerInTransactionMode() throws Exception {
        var pooler = rig.keep(new Pooler(cluster));
        var withDirect = Replica.environment(pooler.login());
        withDirect.put("CUBILETE_DIRECT_JDBC_URL", cluster.login("postgres").url());
        rig.launch(Replica.environment(pooler.login()), withDirect);
        rig.play();
        await().atMost(Rig.PATIENCE).until(() -> rig.crowd.answers().get(0) > 500);
        for (var replica : rig.replicas) {
            assertThat(Probe.metrics(replica)).contains("status=\"200\"").doesNotContainPattern("status=\"5");
        }
        expectNoSessionState(pooler);
        expectWatchersToHear();
        for (int round = 0; round < ROUNDS; round++) {
            rig.freezeReplica(round % 2, cluster);
            pooler.kill();
            pooler.start();
            rig.awaitRecovery();
        }
        rig.audit(ROUNDS + " rounds behind a pooler", cluster);
    }

    /** The old primary comes back as a standby, and is first in the URL. */
    @Test
    void soItIsWhenASynchronousStandbyIsPromoted() throws Exception {
        var standby = rig.keep(new Cluster(cluster));
        cluster.set("synchronous_standby_names", "*");
        await().atMost(Rig.PATIENCE)
                .until(() -> cluster.execute("select sync_state from pg_stat_replication")
                        .equals(List.of("sync")));
        rig.launch(cluster.loginOr(standby));
        rig.play();
        interruptCounting();
        cluster.crash();
        cluster.startAsStandby();
        expectOutage();
        standby.promote();
        rig.awaitRecovery();
        rig.audit("A synchronous failover", standby);
    }

    @Test
    void afterALaggingStandbyIsPromotedEveryGameStillAgreesWithItsLogAndItsClub() throws Exception {
        var standby = rig.keep(new Cluster(cluster));
        rig.launch(cluster.loginOr(standby));
        rig.play();
        // The club, its members and its webhook are to survive. What follows is to be lost, though the webhook has told
        // it.
        standby.catchUpWith(cluster);
        standby.stop();
        rig.subscriber.awaitEventAfter(Instant.now());
        rig.awaitRecovery();
        rig.crowd.expectLosses();
        cluster.crash();
        standby.start();
        standby.promote();
        rig.awaitRecovery();
        rig.crowd.finish();
        assertThat(StoredGames.audit(standby.login("postgres"))).isNotEmpty();
        rig.auditClub(standby);
        rig.subscriber.auditAfterLosses(rig.replicas.get(0).api());
        assertThatThrownBy(() -> rig.crowd.receipts.audit(standby.login("postgres")))
                .as("moves were lost")
                .isInstanceOf(AssertionError.class);
    }

    private void expectNoSessionState(Pooler pooler) {
        var left = Together.run(10, each -> TestDatabase.execute(pooler.login(), """
                select name from pg_prepared_statements union all select pg_listening_channels()
                union all select name from pg_settings where source = 'session' and name like '%timeout'
                union all select locktype from pg_locks, pg_sleep(0.05) where locktype = 'advisory'"""));
        assertThat(left).containsOnly(List.of());
        assertThat(cluster.execute("select pid from pg_stat_activity where application_name = 'cubilete-signals'"))
                .hasSize(1);
        assertThat(rig.replicas.get(0).log()).contains("behind a pooler", "CUBILETE_DIRECT_JDBC_URL");
    }

    private void expectWatchersToHear() {
        for (int which = 0; which < 2; which++) {
            var api = rig.replicas.get(which).api();
            var game = api.create("generala", "{}");
            try (var watch = new Watch(rig.replicas.get(1 - which).url() + game + "/stream").awaitEvents(3)) {
                api.post(game + "/roll").expect(200);
                assertThat(watch.awaitEvents(4).events()).isEqualTo(api.events(game));
            }
            api.delete(game).expect(204);
        }
    }

    /** Ends dispatchers' sessions as they count the reports that they have taken, a moment that other faults hit only by luck. */
    private void interruptCounting() {
        endSessionsAt("report", 4, "update on club_games", "true");
    }

    /** Ends sessions as they store a round's second game, when its first is there. */
    private void interruptRounds() {
        endSessionsAt(
                "round",
                2,
                "insert on games for each row",
                "new.state like '%\"arranged\":true%' and exists (select from public.games where topic = new.topic and xmin = pg_current_xact_id()::xid)");
    }

    /** Ends sessions halfway through an import, and between a trial's last step and its mark. */
    private void interruptTheClassroom() {
        endSessionsAt("import", 2, "insert on club_results for each row", "new.label like '%:20'");
        endSessionsAt("mark", 2, "update on club_marks for each row", "new.trial_id <> old.trial_id");
    }

    /** Returns once a trigger has ended that many, and let one through. */
    private void endSessionsAt(String name, int times, String moment, String condition) {
        cluster.execute("""
                create sequence %1$s_count;
                create function die_at_%1$s() returns trigger language plpgsql as $$ begin
                    if %4$s then
                        if nextval('public.%1$s_count') <= %2$d then perform pg_terminate_backend(pg_backend_pid()); end if;
                    end if;
                    return new;
                end $$;
                create trigger die before %3$s execute function die_at_%1$s()""".formatted(name, times, moment, condition));
        await(name)
                .atMost(Rig.PATIENCE)
                .until(() -> cluster.execute("select last_value > %d from %s_count".formatted(times, name))
                        .equals(List.of("t")));
    }

    private void crashDatabase() throws Exception {
        cluster.crash();
        expectOutage();
        cluster.start();
        rig.awaitRecovery();
    }

    private void freezeDatabase() throws Exception {
        cluster.freeze();
        try {
            expectOutage();
        } finally {
            cluster.thaw();
        }
        rig.awaitRecovery();
    }

    private void cutConnections() throws Exception {
        for (var cable : rig.cables) {
            int before = rig.crowd.retries.get();
            cable.lose(30);
            await("the cuts").atMost(Rig.PATIENCE).until(() -> cable.isWhole() && rig.crowd.retries.get() > before);
        }
        cluster.endSessions();
        rig.awaitRecovery();
    }

    private void restartInTurn() throws Exception {
        for (int which = 0; which < rig.replicas.size(); which++) {
            var replica = rig.replicas.get(which);
            // Earlier lines may tell of a frozen database, where a connection is right to time out.
            int earlier = replica.log().length();
            replica.close();
            // The level, since a warning may quote PostgreSQL's own "ERROR:".
            assertThat(replica.log()).doesNotContain(" ERROR [");
            assertThat(replica.log().substring(earlier))
                    .contains("cubilete stopped")
                    .doesNotContainIgnoringCase("timed out");
            rig.relaunch(which);
        }
    }

    /** A backup taken in the middle of play holds whole games as they stood, their club catches up, and they go on. */
    private void restoreBackup(Map<String, ? extends List<?>> latest) throws Exception {
        cluster.run("createdb", "restored");
        cluster.run("pg_restore", "--no-owner", "--single-transaction", "--dbname=restored", "backup");
        var restored = StoredGames.audit(cluster.login("restored"));
        assertThat(restored).hasSizeGreaterThan(latest.size() / 2);
        restored.forEach(
                (game, log) -> assertThat(log).isEqualTo(latest.get(game).subList(0, log.size())));

        var api = rig.keep(Replica.on(cluster.login("restored"))).api();
        ClubAudit.check(rig.league, api, cluster.login("restored"));
        rig.classroom.auditWhole(api, cluster.login("restored"));
        assertThat(restored.keySet().stream()
                        .filter(game -> restored.get(game).stream()
                                .noneMatch(event -> event.get("type").asText().equals("finished"))))
                .isNotEmpty()
                .allSatisfy(game -> {
                    var state = api.get(game).json();
                    var move = NextMove.in(state);
                    var token = rig.league.awaitedIn(state);
                    (token == null ? api : api.as(token))
                            .post(game + move.route(), move.body())
                            .expect(200);
                });
    }

    /** Each of these answers comes while the database is still away, so none waits for it. */
    private void expectOutage() {
        rig.replicas.parallelStream().forEach(replica -> {
            assertThat(Probe.health(replica, "ready")).isEqualTo(503);
            assertThat(Probe.health(replica, "live")).isEqualTo(200);
            // A read, since a frozen database may yet store a write that was answered 503.
            var answer = replica.api().get("/oca").refused(503, "unavailable", "database");
            assertThat(answer.header("Retry-After")).isNotNull();
        });
    }
}
