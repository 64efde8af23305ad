package cubilete.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.agroal.api.AgroalDataSource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.postgresql.util.PSQLException;
import org.postgresql.util.PSQLState;

@QuarkusTest
class BrokenConnectionsTest {

    @Inject
    AgroalDataSource pool;

    @Test
    void aFailedConnectionIsBrokenUnlessTheServerTellsOfIt() throws SQLException {
        var sorter = pool.getConfiguration().connectionPoolConfiguration().exceptionSorter();
        try (var connection = pool.getConnection();
                var statement = connection.createStatement()) {
            var told = catchThrowableOfType(
                    SQLException.class, () -> statement.execute("do $$ begin raise connection_failure; end $$"));
            assertThat(told.getSQLState()).isEqualTo("08006");
            assertThat(sorter.isFatal(told)).isFalse();
        }
        assertThat(sorter.isFatal(new PSQLException("No answer", PSQLState.CONNECTION_FAILURE)))
                .isTrue();
    }
}
