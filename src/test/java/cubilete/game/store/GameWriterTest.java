package cubilete.game.store;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GameWriterTest {

    @Inject
    DataSource database;

    /** An event that is there before its move is a fault of ours. Waiting or retrying would not mend it. */
    @Test
    void aBrokenLogIsNeitherALostRaceNorAnOutage() throws SQLException {
        var api = Api.local();
        var game = api.create("generala", "{}");
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            statement.execute("insert into events values ('" + api.get(game).at("/id") + "', 4, 4, '{}')");
        }
        new Exchange(RestAssured.post(game + "/roll")).refused(500, "internal-error");
        api.delete(game).expect(204);
    }
}
