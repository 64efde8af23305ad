package cubilete.testing;

import static cubilete.testing.TestDatabase.execute;
import static org.junit.jupiter.api.Assumptions.abort;

import cubilete.platform.db.DatabaseCredentials;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The Citus cluster at {@code CUBILETE_TEST_CITUS_URL}: the JDBC URL of its coordinator, with a superuser whom the
 * workers in its {@code pg_dist_node} know too.
 */
public final class TestCitus {

    static final Optional<DatabaseCredentials> COORDINATOR = Optional.ofNullable(
                    System.getenv("CUBILETE_TEST_CITUS_URL"))
            .map(url -> new DatabaseCredentials(url, "", ""));

    private static final String NODES = "from pg_dist_node where isactive and noderole = 'primary'";

    /** The URLs of the databases that have been extended. */
    private static final Set<String> EXTENDED = ConcurrentHashMap.newKeySet();

    private TestCitus() {}

    public static boolean isOn() {
        return COORDINATOR.isPresent();
    }

    /** Skips the test without Citus, since no distribution packages it. */
    public static void require() {
        skipIf(!isOn(), "CUBILETE_TEST_CITUS_URL names no Citus coordinator.");
    }

    public static void skipIf(boolean condition, String reason) {
        if (condition) {
            System.out.println("Skipped a test. " + reason);
            abort(reason);
        }
    }

    /** Does for a database of the coordinator what its operator must: the extension on each node, and the workers. */
    public static void extend(DatabaseCredentials database) {
        var creation = execute(database, """
                select format('create database %I encoding %L lc_collate %L lc_ctype %L template template0',
                    datname, pg_encoding_to_char(encoding), datcollate, datctype)
                from pg_database where datname = current_database()""").get(0);
        execute(database, "create extension citus");
        for (var worker : workers()) {
            execute(at(worker, COORDINATOR.orElseThrow()), creation);
            execute(at(worker, database), "create extension citus");
        }
        var additions = """
                select format('select %s(%L, %s)',
                    case groupid when 0 then 'citus_set_coordinator_host' else 'citus_add_node' end, nodename, nodeport)
                """ + NODES + " order by groupid";
        execute(COORDINATOR.orElseThrow(), additions).forEach(addition -> execute(database, addition));
        EXTENDED.add(database.url());
    }

    /** Citus refuses a trigger on a distributed table unless it is told that the trigger is safe. */
    public static String allowingTriggers(String statements) {
        return (isOn() ? "set local citus.enable_unsafe_triggers = on; " : "") + statements;
    }

    static boolean isExtended(DatabaseCredentials database) {
        return EXTENDED.contains(database.url());
    }

    /** Each database keeps a maintenance daemon and its connections on every node, so none may outlast the tests. */
    static void drop(String name) {
        var coordinator = COORDINATOR.orElseThrow();
        var drop = "drop database if exists " + name + " with (force)";
        execute(coordinator, drop);
        workers().forEach(worker -> execute(at(worker, coordinator), drop));
    }

    private static List<String> workers() {
        return execute(COORDINATOR.orElseThrow(), "select nodename || ':' || nodeport " + NODES + " and groupid > 0");
    }

    private static DatabaseCredentials at(String address, DatabaseCredentials database) {
        return new DatabaseCredentials(
                database.url().replaceFirst("//[^/]+/", "//" + address + "/"),
                database.username(),
                database.password());
    }
}
