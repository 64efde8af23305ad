package cubilete.game.codec;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StoredNamesTest {

    @Test
    void namesThatAreRefusedTodayStillPlayAndRematch() {
        var api = Api.local();
        var game = api.create(
                "oca",
                "{'players': ['Sara', 'TWIN', 'BLANK'], 'rules': {'squares': [{'square': 3, 'name': 'BLANK', 'effect': 'repeat'}]}}");
        var renamed = "replace(replace(%s, 'TWIN', 'Sara\u200E'), 'BLANK', '\u3164')";
        Family.query(
                "update games set state = %s, rules = %s where id = ?::uuid returning 1"
                        .formatted(renamed.formatted("state"), renamed.formatted("rules")),
                Api.idOf(game));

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
