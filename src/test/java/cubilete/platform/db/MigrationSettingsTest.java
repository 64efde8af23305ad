package cubilete.platform.db;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.config.SmallRyeConfigBuilder;
import org.flywaydb.core.Flyway;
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
}
