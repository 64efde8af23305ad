package cubilete.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Watch;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Rows that cannot be read. */
@QuarkusTest
class UnreadableGamesTest {

    @Inject
    DataSource database;

    private void execute(String sql) throws SQLException {
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Test
    void clocksThatKeepFailingStopNoOther() throws SQLException {
        var created = Api.local().post("/oca", "{'players': ['Sara', 'Juan'], 'turnSeconds': 600}");
        var game = " games where id = '" + created.at("/id") + "'";
        // Rules that are refused fail as quietly as a game that is too busy does.
        execute("insert into games select gen_random_uuid(), kind, version, seed, '{\"broken\": 1}', state, listed,"
                + " created_at, changed_at, now() - interval '1 hour' from generate_series(1, 600)," + game);
        try (var watch = new Watch(Api.local().url() + created.header("Location") + "/stream?after=4")) {
            execute("update games set deadline = now() where id in (select id from" + game + ")");
            assertThat(watch.awaitEvents(1).events().get(0).get("type").asText())
                    .isEqualTo("timedOut");
        } finally {
            execute("delete from games where rules like '%broken%'");
        }
    }
}
