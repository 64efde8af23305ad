package cubilete.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MigrationSettingsTest {
    private static FluentConfiguration settings(DatabaseCredentials database) {
        var flyway = Flyway.configure().baselineOnMigrate(true).baselineVersion("0");
        new MigrationSettings(new SmallRyeConfigBuilder()
                        .withDefaultValues(database.asSettings())
                        .build())
                .customize(flyway);
        return flyway;
    }

    /** A replica that baselines fails if another has just made the history, and has yet to write in it. */
    @Test
    void onlyASchemaThatHoldsSomethingIsBaselined() {
        var database = TestDatabase.create();
        assertThat(settings(database).isBaselineOnMigrate()).isFalse();
        TestDatabase.execute(database, "create function theirs() returns integer return 1");
        assertThat(settings(database).isBaselineOnMigrate()).isTrue();
    }

    @Test
    void replicasThatStartTogetherRunEachMigrationOnce() {
        var database = TestDatabase.create();
        Together.run(6, each -> settings(database).load().migrate());
        assertThat(TestDatabase.execute(database, "select version from flyway_schema_history"))
                .containsExactly("1");
        assertThat(TestDatabase.execute(database, "select version from cubilete_later_migrations"))
                .contains("2", "3")
                .doesNotHaveDuplicates();
    }

    /** The session takes its locks in the order of a save of release 1.0.0, and keeps them as long as a backup might. */
    @Test
    void aMigrationLetsOthersAtATableThatItWaitsFor() throws Exception {
        var database = TestDatabase.createPlain();
        settings(database).callbacks(new Callback[0]).load().migrate();
        CompletableFuture<?> migration;
        try (var connection = database.connect();
                var session = connection.createStatement()) {
            connection.setAutoCommit(false);
            session.execute("lock table events in row exclusive mode");
            migration =
                    CompletableFuture.runAsync(() -> settings(database).load().migrate());
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !TestDatabase.execute(
                                    database,
                                    "select 1 from pg_locks where relation = 'events'::regclass and not granted")
                            .isEmpty());

            session.execute("lock table games in row exclusive mode nowait");
            assertThat(TestDatabase.execute(database, "select count(*) from events"))
                    .containsExactly("0");
            assertThat(migration).isNotDone();
        }
        assertThat(migration).succeedsWithin(Duration.ofMinutes(1));
        assertThat(TestDatabase.execute(database, "select count(checkpoint) from events"))
                .containsExactly("0");
    }
}
