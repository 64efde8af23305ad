package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.embedded.EmbeddedDatabase;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with Supabase's grants: what its administrator, who is no superuser, makes in "public" is open to the public key. */
class SupabaseIT {

    private EmbeddedDatabase server;
    private DatabaseCredentials administrator;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        server = EmbeddedDatabase.start(folder);
        TestDatabase.execute(server.login(), """
                create role anon; create role authenticated; create role administrator login createrole password 'hush';
                alter database postgres owner to administrator""");
        administrator = new DatabaseCredentials(server.login().url(), "administrator", "hush");
        TestDatabase.execute(administrator, """
                alter default privileges in schema public grant all on tables to anon, authenticated;
                create table club_news (line text)""");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private List<String> tables(String condition) {
        return TestDatabase.execute(server.login(), """
                select relname from pg_class where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'cubilete')
                and\s""" + condition);
    }

    private void assertPlaysInPrivate(DatabaseCredentials login) {
        try (var replica = Replica.on(login)) {
            replica.api().post(replica.api().create("generala", "{}") + "/roll").expect(200);
        }
        for (var role : List.of("anon", "authenticated")) {
            assertThat(tables("has_table_privilege('" + role + "', oid, 'select, insert, update, delete')"))
                    .containsExactly("club_news");
        }
    }

    @Test
    void theManualsRecipeKeepsEveryTableOutOfPublic() throws IOException {
        var recipe = Pattern.compile("(?s)On Supabase.*?```sql(.*?)```")
                .matcher(Files.readString(Path.of("docs/database.md")))
                .results()
                .findFirst()
                .orElseThrow();
        TestDatabase.execute(administrator, recipe.group(1));
        assertPlaysInPrivate(new DatabaseCredentials(administrator.url(), "cubilete", "a long secret"));
        assertThat(tables("relnamespace = 'public'::regnamespace")).containsExactly("club_news");
    }

    @Test
    void withoutItThePublicKeyStillReadsNoneOfOurTables() {
        assertPlaysInPrivate(administrator);
        assertThat(tables("relnamespace = 'public'::regnamespace")).contains("games", "club_webhooks");
    }
}
