package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Two replicas with a crowd at play in a club and outside it, a webhook on that club, trials and imports in another, and whatever else a test starts.
 * Closing it ends them all, the latest first. */
public final class Rig implements AutoCloseable {

    public static final Duration PATIENCE = Duration.ofMinutes(1);

    public final List<Replica> replicas = new ArrayList<>();
    final List<Cable> cables = new ArrayList<>();
    public Crowd crowd;
    League league;
    Classroom classroom;
    Subscriber subscriber;

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private List<Map<String, String>> environments;

    public <T extends AutoCloseable> T keep(T thing) {
        started.addLast(thing);
        return thing;
    }

    void launch(DatabaseCredentials database) throws Exception {
        launch(Replica.environment(database), Replica.environment(database));
    }

    public void launch(Map<String, String> first, Map<String, String> second) throws Exception {
        environments = List.of(first, second);
        subscriber = keep(new Subscriber());
        for (var environment : environments) {
            environment.put("QUARKUS_HTTP_PORT", String.valueOf(Replica.freePort()));
            environment.put("CUBILETE_WEBHOOK_URLS", subscriber.url());
            replicas.add(keep(Replica.launch(environment)));
        }
        replicas.forEach(Replica::awaitReady);
    }

    public void play() throws Exception {
        var ports = new ArrayList<Integer>();
        for (var replica : replicas) {
            cables.add(keep(new Cable(replica.port())));
            ports.add(cables.get(cables.size() - 1).port());
        }
        league = League.found(replicas.get(0).api());
        subscriber.follow(league, replicas.get(0).api());
        var school = League.found(replicas.get(0).api());
        crowd = keep(new Crowd(ports));
        crowd.playIn(league);
        classroom = crowd.studyIn(school);
        awaitRecovery();
    }

    void killReplica(int which) throws Exception {
        replicas.get(which).kill();
        awaitPlayOn(1 - which);
        relaunch(which);
    }

    /** The other plays on meanwhile, and no lock outlasts the freeze by more than the database's patience. */
    void freezeReplica(int which, Cluster cluster) throws Exception {
        replicas.get(which).freeze();
        try {
            var frozenAt = cluster.execute("select now()").get(0);
            awaitPlayOn(1 - which);
            await("the locks")
                    .atMost(PATIENCE)
                    .until(() -> cluster.execute(
                                    "select pid from pg_stat_activity where backend_xid is not null and xact_start < '"
                                            + frozenAt + "'")
                            .isEmpty());
        } finally {
            replicas.get(which).thaw();
        }
        awaitRecovery();
    }

    void relaunch(int which) throws Exception {
        replicas.set(which, keep(Replica.launch(environments.get(which))).awaitReady());
        awaitRecovery();
    }

    /** Both replicas store moves again and club games of both kinds, a trial and an import finish, with no help.
     * The next fault then comes at a moment of chance. */
    public void awaitRecovery() throws Exception {
        var before = crowd.answers();
        var finished = Map.copyOf(crowd.clubGamesFinished);
        int trials = classroom.trialsFinished();
        int imports = classroom.importsFinished();
        await("recovery").atMost(PATIENCE).until(() -> {
            var now = crowd.answers();
            return classroom.trialsFinished() > trials
                    && classroom.importsFinished() > imports
                    && Crowd.KINDS.stream()
                            .allMatch(kind ->
                                    crowd.clubGamesFinished.getOrDefault(kind, 0) > finished.getOrDefault(kind, 0))
                    && IntStream.range(0, replicas.size())
                            .allMatch(i ->
                                    now.get(i) > before.get(i) + 50 && Probe.health(replicas.get(i), "ready") == 200);
        });
        Thread.sleep(ThreadLocalRandom.current().nextInt(500));
    }

    /** Ends the play, and checks that the database holds just what was acknowledged, and the club and its webhook each change once. */
    public Map<String, List<JsonNode>> audit(String faults, Cluster cluster) throws Exception {
        crowd.finish();
        var stored = crowd.receipts.audit(cluster.login("postgres"));
        long inClub = auditClub(cluster);
        assertThat(cluster.execute("select id from club_tournaments"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(crowd.receipts.tournaments);
        classroom.audit(replicas.get(0).api(), cluster.login("postgres"));
        subscriber.audit(replicas.get(0).api());
        System.out.printf(
                "%s: %d games, %d of them finished in the club, %d tournaments, %d trials in a club, %d imports, %d acknowledged requests, %d retries%n",
                faults,
                stored.size(),
                inClub,
                crowd.receipts.tournaments.size(),
                classroom.trialsFinished(),
                classroom.importsFinished(),
                crowd.answers().get(0) + crowd.answers().get(1),
                crowd.retries.get());
        return stored;
    }

    long auditClub(Cluster cluster) {
        classroom.auditWhole(replicas.get(0).api(), cluster.login("postgres"));
        return ClubAudit.check(league, replicas.get(0).api(), cluster.login("postgres"));
    }

    @Override
    public void close() throws Exception {
        if (!started.isEmpty()) {
            try (var last = started.removeFirst()) {
                close();
            }
        }
    }

    private void awaitPlayOn(int which) throws Exception {
        int before = crowd.answers().get(which);
        await("the other replica").atMost(PATIENCE).until(() -> crowd.answers().get(which) > before + 10);
    }
}
