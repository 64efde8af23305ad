package cubilete.citus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.ops.Cluster;
import cubilete.ops.NextMove;
import cubilete.ops.Rig;
import cubilete.testing.Api;
import io.restassured.RestAssured;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Workers die and join while a crowd plays. It accepts no failure but a 503, and the audit no loss or repeat. */
class WorkersIT {

    private static final Duration LONGEST_REBALANCE = Duration.ofMinutes(10);

    @AutoClose
    private final Rig rig = new Rig();

    /** Moving a shard takes seconds however small it is. */
    private final Nodes nodes = rig.keep(new Nodes("citus.shard_count = 8"));

    @BeforeEach
    void start() throws Exception {
        nodes.start();
        rig.launch(nodes.environment(), nodes.environment());
        rig.play();
    }

    @Test
    void gamesOnTheOtherWorkerPlayOnWhileOneIsDead() throws Exception {
        for (var worker : List.copyOf(nodes.all.subList(1, 3))) {
            var lost = gameOn(worker);
            var spared = gameOn(nodes.all.get(worker == nodes.all.get(1) ? 2 : 1));
            int retries = rig.crowd.retries.get();
            worker.crash();
            await().atMost(Rig.PATIENCE).until(() -> rig.crowd.retries.get() > retries + 300);
            for (var replica : rig.replicas) {
                replica.api().post(lost + "/roll").refused(503, "unavailable", "database");
                replica.api().get(lost).refused(503, "unavailable", "database");
                for (int moves = 0; moves < 5; moves++) {
                    move(replica.api(), spared);
                }
                // Or its load balancer would send it no game at all.
                assertThat(RestAssured.get(replica.url() + "/q/health/ready").statusCode())
                        .isEqualTo(200);
            }
            worker.start();
            rig.awaitRecovery();
        }
        assertThat(rig.replicas)
                .as("replicas that replaced more connections than a pool has")
                .noneMatch(replica -> replica.metric("agroal_flush_count_total") > 20);
        rig.audit("Workers killed", nodes.coordinator());
    }

    @Test
    void aThirdWorkerTakesItsShareDuringPlay() throws Exception {
        var third = nodes.addWorker();
        var coordinator = nodes.coordinator();
        coordinator.execute("select citus_rebalance_start(rebalance_strategy => 'by_shard_count')");
        var state = await().atMost(LONGEST_REBALANCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(
                        () -> coordinator
                                .execute("select state from pg_dist_background_job")
                                .get(0),
                        each -> !List.of("scheduled", "running").contains(each));
        assertThat(state).isEqualTo("finished");
        rig.awaitRecovery();
        var games = rig.audit("A rebalance", coordinator).keySet();
        assertThat(games).anyMatch(game -> nodes.holds(third, game));
        assertThat(coordinator.execute("select table_name from citus_shards where nodeport = " + third.port))
                .containsAll(coordinator.execute("select table_name from citus_tables"));
    }

    private String gameOn(Cluster worker) {
        while (true) {
            var created = rig.replicas
                    .get(0)
                    .api()
                    .post("/generala", "{'players': ['Sara', 'Juan'], 'rules': {'servedGeneralaWins': false}}")
                    .expect(201);
            rig.crowd.receipts.note(created.json());
            if (nodes.holds(worker, created.header("Location"))) {
                return created.header("Location");
            }
        }
    }

    /** With no retry. */
    private void move(Api api, String game) {
        var move = NextMove.in(api.get(game).expect(200).json());
        rig.crowd.receipts.note(
                api.post(game + move.route(), move.body()).expect(200).json());
    }
}
