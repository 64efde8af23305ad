package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestDatabase;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Breaks things while clients play through two replicas. {@code -Dfaults.rounds=20} runs it long. */
class FaultsIT {

    private static final int ROUNDS = Integer.getInteger("faults.rounds", 1);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final List<Replica> replicas = new ArrayList<>();
    private final List<Cable> cables = new ArrayList<>();
    private Cluster cluster;
    private DatabaseCredentials throughCable;
    private Crowd crowd;

    @Test
    void everyAcknowledgedMoveIsStoredExactlyOnce() throws Exception {
        start();
        for (int round = 0; round < ROUNDS; round++) {
            killReplica(round % 2);
            crashDatabase();
            freezeDatabase();
            cutConnections();
            restartInTurn();
        }
        cluster.run("pg_dump", "--format=custom", "--file=backup", "postgres");
        awaitRecovery();
        crowd.finish();

        var stored = crowd.receipts.audit(cluster.login("postgres"));
        restoreBackup(stored);
        System.out.printf(
                "%d rounds of faults: %d games, %d acknowledged requests, %d retries%n",
                ROUNDS, stored.size(), crowd.answers().get(0) + crowd.answers().get(1), crowd.retries.get());
    }

    @AfterEach
    void stopEverything() throws Exception {
        if (!started.isEmpty()) {
            try (var last = started.removeFirst()) {
                stopEverything();
            }
        }
    }

    private void start() throws Exception {
        cluster = keep(new Cluster());
        cables.add(keep(new Cable(cluster.port)));
        throughCable = cluster.login("postgres", cables.get(0).port());
        replicas.add(launch(Replica.freePort()));
        replicas.add(launch(Replica.freePort()));
        for (var replica : replicas) {
            cables.add(keep(new Cable(replica.awaitReady().port())));
        }
        crowd = keep(new Crowd(List.of(cables.get(1).port(), cables.get(2).port())));
        awaitRecovery();
    }

    private void killReplica(int which) throws Exception {
        replicas.get(which).kill();
        int before = crowd.answers().get(1 - which);
        await("the other replica").atMost(PATIENCE).until(() -> crowd.answers().get(1 - which) > before + 20);
        relaunch(which);
    }

    private void crashDatabase() throws Exception {
        cluster.crash();
        expectOutage();
        cluster.start();
        awaitRecovery();
    }

    private void freezeDatabase() throws Exception {
        cluster.freeze();
        try {
            expectOutage();
        } finally {
            cluster.thaw();
        }
        awaitRecovery();
    }

    private void cutConnections() throws Exception {
        for (var cable : cables) {
            int before = crowd.retries.get();
            cable.lose(30);
            await("the cuts").atMost(PATIENCE).until(() -> cable.isWhole() && crowd.retries.get() > before);
        }
        TestDatabase.execute(
                cluster.login("postgres"),
                "select pg_terminate_backend(pid) from pg_stat_activity"
                        + " where backend_type = 'client backend' and pid <> pg_backend_pid()");
        awaitRecovery();
    }

    private void restartInTurn() throws Exception {
        for (int which = 0; which < replicas.size(); which++) {
            replicas.get(which).close();
            assertThat(replicas.get(which).log()).contains("cubilete stopped").doesNotContain("timed out", "ERROR");
            relaunch(which);
        }
    }

    /** A backup taken in the middle of play holds whole games as they stood, and they go on. */
    private void restoreBackup(Map<String, ? extends List<?>> latest) throws Exception {
        cluster.run("createdb", "restored");
        cluster.run("pg_restore", "--no-owner", "--single-transaction", "--dbname=restored", "backup");
        var restored = StoredGames.audit(cluster.login("restored"));
        assertThat(restored).hasSizeGreaterThan(latest.size() / 2);
        restored.forEach(
                (game, log) -> assertThat(log).isEqualTo(latest.get(game).subList(0, log.size())));

        var api = keep(Replica.on(cluster.login("restored"))).api();
        assertThat(restored.keySet().stream()
                        .filter(game -> restored.get(game).stream()
                                .noneMatch(event -> event.get("type").asText().equals("finished"))))
                .isNotEmpty()
                .allSatisfy(game -> {
                    var move = NextMove.in(api.get(game).json());
                    api.post(game + move.route(), move.body()).expect(200);
                });
    }

    /** Each of these answers comes while the database is still away, so none waits for it. */
    private void expectOutage() {
        replicas.parallelStream().forEach(replica -> {
            assertThat(Probe.health(replica, "ready")).isEqualTo(503);
            assertThat(Probe.health(replica, "live")).isEqualTo(200);
            // A read, since a frozen database may yet store a write that was answered 503.
            var answer = replica.api().get("/oca").refused(503, "unavailable", "database");
            assertThat(answer.header("Retry-After")).isNotNull();
        });
    }

    /** Both replicas store moves again, and with no help. The next fault then comes at a moment of chance. */
    private void awaitRecovery() throws Exception {
        var before = crowd.answers();
        await("recovery").atMost(PATIENCE).until(() -> {
            var now = crowd.answers();
            return IntStream.range(0, replicas.size())
                    .allMatch(i -> now.get(i) > before.get(i) + 50 && Probe.health(replicas.get(i), "ready") == 200);
        });
        Thread.sleep(ThreadLocalRandom.current().nextInt(500));
    }

    private void relaunch(int which) throws Exception {
        replicas.set(which, launch(replicas.get(which).port()).awaitReady());
        awaitRecovery();
    }

    private Replica launch(int port) {
        var environment = Replica.environment(throughCable);
        environment.put("QUARKUS_HTTP_PORT", String.valueOf(port));
        return keep(Replica.launch(environment));
    }

    private <T extends AutoCloseable> T keep(T thing) {
        started.addLast(thing);
        return thing;
    }
}
