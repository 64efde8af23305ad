package cubilete.citus;

import static cubilete.testing.Api.idOf;

import cubilete.ops.Cluster;
import cubilete.testing.Replica;
import cubilete.testing.TestCitus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A throwaway coordinator and workers, for a test that kills them or reads their logs. */
public final class Nodes implements AutoCloseable {

    /** Shards move by logical replication. */
    private static final String SETTINGS = """
            shared_preload_libraries = 'citus'
            wal_level = logical
            citus.max_adaptive_executor_pool_size = 1
            citus.node_conninfo = 'sslmode=disable'
            """;

    /** The coordinator first. */
    final List<Cluster> all = new ArrayList<>();

    private final String password = UUID.randomUUID().toString();
    private final String settings;

    /** {@code settings} are lines for each node's {@code postgresql.conf}. */
    public Nodes(String settings) {
        this.settings = SETTINGS + settings;
    }

    /** Or skips the test. */
    void start() throws IOException, InterruptedException {
        TestCitus.require();
        TestCitus.skipIf(!Cluster.hasLibrary("citus"), "This machine's PostgreSQL has no Citus.");
        startThree();
    }

    /** A coordinator and two workers. */
    public void startThree() throws IOException, InterruptedException {
        int port = startNode().port;
        coordinator().execute("select citus_set_coordinator_host('127.0.0.1', " + port + ")");
        addWorker();
        addWorker();
    }

    public Cluster coordinator() {
        return all.get(0);
    }

    Cluster addWorker() throws IOException, InterruptedException {
        var worker = startNode();
        coordinator().execute("select citus_add_node('127.0.0.1', " + worker.port + ")");
        return worker;
    }

    /** For a replica. */
    Map<String, String> environment() {
        var environment = Replica.environment(coordinator().login("postgres"));
        environment.put("CUBILETE_CITUS", "true");
        return environment;
    }

    /** Whether that worker has the game at that path. */
    boolean holds(Cluster worker, String game) {
        return coordinator().execute("""
                        select nodeport from pg_dist_shard_placement
                        where shardid = get_shard_id_for_distribution_column('games', '%s'::uuid)""".formatted(idOf(game))).contains(String.valueOf(worker.port));
    }

    @Override
    public void close() throws IOException, InterruptedException {
        for (var node : all) {
            node.close();
        }
    }

    private Cluster startNode() throws IOException, InterruptedException {
        var node = new Cluster(password, settings);
        all.add(node);
        node.execute("create extension citus");
        return node;
    }
}
