package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Exchange;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.Watch;
import io.restassured.RestAssured;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a replica does when its database is no longer the one that it knew. */
class FailoverIT {

    @AutoClose
    private final Rig rig = new Rig();

    private Cluster primary;

    @BeforeEach
    void startDatabase() throws Exception {
        primary = rig.keep(new Cluster());
    }

    private static Exchange untilStored(Supplier<Exchange> request) {
        return await().atMost(Rig.PATIENCE).until(request::get, answer -> answer.status() != 503);
    }

    /** The first replica is frozen while the second moves, so it cannot hear of that. */
    @Test
    void aMoveFollowsTheStateThatSurvivedAndWatchersStartAgain() throws Exception {
        var standby = rig.keep(new Cluster(primary));
        rig.launch(primary.loginOr(standby));
        var first = rig.replicas.get(0);
        var second = rig.replicas.get(1).api();
        var setup = "{'players': ['Sara'], 'rules': {'preset': 'basic'}}";
        var game = first.api().create("oca", setup);
        var quiet = first.api().create("oca", setup);
        standby.catchUpWith(primary);
        standby.stop();

        Stream.of(game, quiet)
                .forEach(path ->
                        first.api().post(path + "/move", "{'dice': [6, 6]}").expect(200));
        var watch = rig.keep(new Watch(first.url() + game + "/stream?after=3")).awaitEvents(2);
        first.freeze();
        try {
            primary.crash();
            standby.start();
            standby.promote();
            assertThat(untilStored(() -> second.post(game + "/move", "{'dice': [1, 1]}"))
                            .at("/version"))
                    .isEqualTo("5");
        } finally {
            first.thaw();
        }

        await().atMost(Rig.PATIENCE).until(() -> watch.ids().equals(List.of(4, 5, 0, 1, 2, 3, 4, 5)));
        assertThat(watch.lines()).containsOnlyOnce("event: reset");
        await().atMost(Rig.PATIENCE).until(() -> Probe.health(first, "ready") == 200);
        assertThat(untilStored(() -> first.api().post(game + "/move", "{'dice': [1, 2]}"))
                        .at("/players/0/position"))
                .isEqualTo("5");
        assertThat(StoredGames.audit(standby.login("postgres")).get(game)).hasSize(7);
        var ahead = rig.keep(new Watch(first.url() + quiet + "/stream", "Last-Event-ID", "5"));
        assertThat(ahead.awaitEvents(4).ids()).containsExactly(0, 1, 2, 3);
    }

    /** It is fenced with no restart, so no connection to it breaks. */
    @Test
    void aReplicaLeavesAPrimaryThatHasTurnedReadOnly() throws Exception {
        var standby = rig.keep(new Cluster(primary));
        var replica = rig.keep(Replica.on(primary.loginOr(standby)));
        var game = replica.api().create("generala", "{}");
        standby.catchUpWith(primary);
        primary.set("default_transaction_read_only", "on");
        replica.api().post(game + "/roll").refused(503, "unavailable", "database");
        standby.promote();
        untilStored(() -> replica.api().post(game + "/roll")).expect(200);
        assertThat(standby.execute("select version from games")).containsExactly("4");
        await().atMost(Rig.PATIENCE)
                .until(() ->
                        standby.execute("select pid from pg_stat_activity where application_name = 'cubilete-signals'")
                                        .size()
                                == 1);
    }

    @Test
    void aReplicaIsNotReadyWhileItsDatabaseIsFullOrReadOnly() throws Exception {
        var full = Programs.require(Stream.of(Path.of("/dev/full")).filter(Files::exists), "There is no /dev/full.");
        var replica = rig.keep(Replica.on(primary.login("postgres")));
        // The log is empty, so its file can give way to one that never has room.
        var log = primary.file(
                primary.execute("select pg_relation_filepath('events')").get(0));
        var aside = Files.move(log, primary.file("aside"));
        Files.createSymbolicLink(log, full);
        primary.endSessions();
        await().atMost(Rig.PATIENCE)
                .until(() -> replica.api().post("/oca").status() == 503
                        && readiness(replica).contains("full"));
        assertThat(Probe.health(replica, "ready")).isEqualTo(503);

        Files.move(aside, log, StandardCopyOption.REPLACE_EXISTING);
        primary.endSessions();
        await().atMost(Rig.PATIENCE).until(() -> Probe.health(replica, "ready") == 200);
        var game = untilStored(() -> replica.api().post("/oca")).header("Location");
        assertThat(StoredGames.audit(primary.login("postgres"))).containsOnlyKeys(game);

        primary.set("default_transaction_read_only", "on");
        assertThat(Probe.health(replica, "ready")).isEqualTo(503);
        assertThat(readiness(replica)).contains("read-only");
        replica.api().get(game).expect(200);
        primary.set("default_transaction_read_only", "off");
        await().atMost(Rig.PATIENCE).until(() -> Probe.health(replica, "ready") == 200);
    }

    @Test
    void aMigrationMayTakeLongerThanAnyRequest() {
        primary.execute("""
                create function dawdle() returns event_trigger language plpgsql as $$ begin
                    if current_query() like '%create index games_due%' then perform pg_sleep(11); end if;
                end $$;
                create event trigger dawdle on ddl_command_start execute function dawdle()""");
        var replica = rig.keep(Replica.on(primary.login("postgres")));
        replica.api().post("/oca").expect(201);
        assertThat(primary.execute("select execution_time > 11000 from cubilete_schema_history where version = '1'"))
                .containsExactly("t");
    }

    private static String readiness(Replica replica) {
        return RestAssured.get(replica.url() + "/q/health/ready").asString();
    }
}
