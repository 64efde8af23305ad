package cubilete.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.testing.TestDatabase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

class DatabaseErrorsTest {

    private static final DatabaseCredentials DATABASE = TestDatabase.create();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select pg_terminate_backend(pg_backend_pid())                | true
            set statement_timeout = 1; select pg_sleep(1)                | true
            begin read only; create table t (n integer)                  | true
            select * from no_such_table                                  | false
            select 1 / 0                                                 | false
            """)
    void onlyADatabaseThatCannotServeIsAnOutage(String sql, boolean outage) {
        assertThatThrownBy(() -> TestDatabase.execute(DATABASE, sql))
                .satisfies(failure ->
                        assertThat(DatabaseErrors.report("A test", failure)).isEqualTo(outage));
    }

    @ParameterizedTest
    @CsvSource({
        "XX000, while executing command on worker-1:5432, true",
        "XX000, PL/pgSQL function save_game, false",
        "22012, while executing command on worker-1:5432, false"
    })
    void soIsAWorkerThatCitusLosesInMidStatement(String state, String context, boolean outage) {
        var fields = String.join("\0", "SERROR", "C" + state, "Mserver closed the connection", "W" + context, "");
        assertThat(DatabaseErrors.isOutage(new PSQLException(new ServerErrorMessage(fields))))
                .isEqualTo(outage);
    }
}
