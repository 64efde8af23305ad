package cubilete.game.codec;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which games a replica of format 1 may read, and what is made of the rows that it writes. */
@QuarkusTest
class FormatsTest {

    @Inject
    DataSource database;

    /** Runs a statement about one game, and returns its first value. */
    private String sql(String statement, String game) throws SQLException {
        try (var connection = database.getConnection();
                var query = connection.prepareStatement(statement)) {
            query.setObject(1, UUID.fromString(idOf(game)));
            var row = query.executeQuery();
            return row.next() ? row.getString(1) : "";
        }
    }

    private String format(String game) throws SQLException {
        return sql("select format from games where id = ?", game);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            generala | {'rules': {'throws': 3, 'fiveAlikeIsFull': false}, 'advice': true, 'autoStart': false} | 1
            oca      | {'rules': {'lastSquare': 63, 'exactFinish': true}, 'bots': ['easy'], 'botNames': ['Hal']} | 1
            generala | {'rules': {'throws': 2}} | 2
            generala | {'rules': {'fiveAlikeIsFull': true}} | 2
            generala | {'advice': false} | 2
            oca      | {'autoStart': true} | 2
            oca      | {'rules': {'lastSquare': 62}} | 2
            oca      | {'rules': {'exactFinish': false}} | 2
            oca      | {'rules': {'squares': [{'square': 3, 'effect': 'jump', 'to': 9, 'turns': 1}]}} | 2
            """)
    void onlyAGameThatUsesSomethingNewIsInFormat2(String kind, String setup, String format) throws SQLException {
        var game = Api.local().create(kind, setup);
        assertThat(format(game)).isEqualTo(format);
        if (format.equals("1")) {
            assertThat(sql("select rules || state from games where id = ?", game))
                    .doesNotContain(
                            "throws", "fiveAlikeIsFull", "lastSquare", "exactFinish", "advice", "waits", "invited");
        }
    }

    @Test
    void aCorrectionRaisesTheFormatForGood() throws SQLException {
        var api = Api.local();
        var game = api.create("generala", "{}");
        api.post(game + "/score", "{'box': 'ones', 'points': 1}").expect(200);
        assertThat(format(game)).isEqualTo("1");
        api.post(game + "/correct", "{'box': 'ones', 'points': 2}").expect(200);
        assertThat(api.post(game + "/undo").at("/players/0/total")).isEqualTo("1");
        assertThat(format(game)).isEqualTo("2");
    }

    @Test
    void aPublicGameOfFormat2IsListedOnlyHere() throws SQLException {
        var created = Api.local().post("/oca", "{'players': ['Sara'], 'public': true, 'autoStart': true}");
        assertThat(Api.local().get("/oca").each("/games", "id")).contains(created.at("/id"));
        assertThat(sql("select listed from games where id = ?", created.header("Location")))
                .isEqualTo("f");
    }

    @Test
    void theOrderOfResignationsIsFoundInTheLogWhereTheRowLacksIt() throws SQLException {
        var api = Api.local();
        var game = api.create("oca", "{'players': ['A', 'B', 'C', 'D']}");
        api.post(game + "/resign", "{'player': 'A'}");
        api.post(game + "/undo");
        Stream.of("C", "A", "B").forEach(name -> api.post(game + "/resign", "{'player': '" + name + "'}"));
        assertThat(sql(
                        "update games set state = (state::jsonb - 'resignations')::text where id = ? returning format",
                        game))
                .isEqualTo("1");
        assertThat(api.get(game).each("/players", "place")).containsExactly("3", "2", "4", "1");
    }

    @Test
    void namesThatAreRefusedTodayStillPlayAndRematch() throws SQLException {
        var api = Api.local();
        var game = api.create(
                "oca",
                "{'players': ['Sara', 'TWIN', 'BLANK'], 'rules': {'squares': [{'square': 3, 'name': 'BLANK', 'effect': 'repeat'}]}}");
        var renamed = "replace(replace(%s, 'TWIN', 'Sara\u200E'), 'BLANK', '\u3164')";
        sql(
                "update games set state = " + renamed.formatted("state") + ", rules = " + renamed.formatted("rules")
                        + " where id = ? returning id",
                game);
        assertThat(api.commands(game, "move Sara\u200E 1, 2\nmove \u3164 1, 1")
                        .expect(200)
                        .text())
                .doesNotContain("unknown");
        assertThat(api.get(game).each("/players", "position")).containsExactly("0", "6", "2");
        api.post(game + "/resign", "{'player': '\u3164'}").expect(200);
        api.post(game + "/resign", "{'player': 'Sara'}").expect(200);
        assertThat(api.post(game + "/rematch").expect(201).each("/players", "name"))
                .containsExactly("Sara", "Sara\u200E", "\u3164");
        api.post("/oca", "{'rules': {'squares': [{'square': 3, 'name': '\u3164', 'effect': 'repeat'}]}}")
                .refused(400, "invalid-request", "can be seen");
    }
}
