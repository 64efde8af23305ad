package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests that would be misread in silence, or leave their sender guessing. */
@QuarkusTest
class MistakesTest {

    private static String thrown() {
        var game = Api.local().create("generala", "{'players': ['Sara', 'Juan'], 'order': 'asListed'}");
        Api.local().post(game + "/roll", "{'dice': [4, 4, 1, 2, 3]}").expect(200);
        return game;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        /resign?player=Juan   | {}                    | player
        /resign?player=Sara   | {'player': 'Sara'}    | player
        /roll?holdFaces[]=4   | {}                    | holdFaces[]
        /roll?utm_source=mail | {}                    | utm_source
        """)
    void aFieldInTheQueryIsRefused(String route, String body, String field) {
        var game = thrown();
        var answer = Api.local().post(game + route, body).refused(400, "invalid-request", field + " is in the URL");
        assertThat(answer.at("/errors/0/reason")).isEqualTo("unknown-field");
        assertThat(Api.local().get(game).at("/version")).isEqualTo("5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"'{players:", "'{players: [Sara]}'", "{players: [Sara, Juan]}", "'{}'", "{\\\"players\\\": []}"})
    void aBodyThatAWindowsShellMangledGetsAHint(String body) {
        Api.local()
                .send("POST", "/oca", "application/json", body.getBytes(UTF_8))
                .refused(400, "invalid-request", "not valid JSON", "PowerShell");
    }

    @Test
    void otherBrokenJsonDoesNot() {
        assertThat(Api.local().post("/oca", "{players: ['Sara']}").expect(400).at("/detail"))
                .doesNotContain("PowerShell");
    }

    @Test
    void textIsNeverCachedOrTakenForTheJson() {
        var game = thrown();
        var cached = Api.local().with("If-None-Match", "\"5\"");
        cached.get(game).expect(304);
        var text = cached.inText().get(game).expect(200);
        assertThat(List.of(text.header("Cache-Control"), text.header("ETag"))).containsExactly("no-store", "\"5\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"W/\"%d\"", "\"%d-gzip\"", "W/\"%d-br\"", "\"%d--gzip\"", "\"%d;gzip\""})
    void aTagThatAProxyAlteredStillMatches(String tag) {
        var game = thrown();
        Api.local().with("If-Match", tag.formatted(55)).post(game + "/roll").refused(412, "version-mismatch");
        Api.local().with("If-Match", tag.formatted(5)).post(game + "/roll").expect(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'maxPlayers': 21}                   | out-of-range   | {'min':1,'max':20,'value':21}
            {'lobby': 'yes'}                     | wrong-type     | {'expected':'boolean','value':'yes'}
            {'order': 'any'}                     | not-one-of     | {'choices':['drawn','asListed'],'value':'any'}
            {'players': ['']}                    | wrong-length   | {'min':1,'max':40}
            {'players': ['\\u3164']}             | bad-characters | {}
            {'botNames': ['Hal']}                | wrong-count    | {'min':0,'max':0,'size':1}
            {'autoStart': true, 'lobby': false}  | conflict       | {'other':'autoStart'}
            {'access': 'seats', 'lobby': true}   | missing        | {}
            {'rules': {'boxes': ['1', 'ones']}}  | repeated       | {}
            {                                    | malformed      | {'line':1,'column':2}
            """)
    void aFaultHasItsReasonAndValuesInEitherLanguage(String body, String reason, String params) {
        for (var lang : List.of("en", "es")) {
            var answer = Api.local().post("/generala?lang=" + lang, body).refused(400, "invalid-request");
            assertThat(List.of(answer.at("/errors/0/reason"), answer.at("/errors/0/params")))
                    .containsExactly(reason, params);
        }
    }

    @Test
    void aRefusalHasItsValues() {
        assertThat(Api.local().post(thrown() + "/roll", "{'player': 'Juan'}").at("/params"))
                .isEqualTo("{'player':'Juan','current':'Sara'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/clock", "/oca/presets", "/nowhere", "/", "/q/health/live"})
    void everyAnswerHasTheDate(String path) {
        var before = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        var date = RestAssured.get(Api.local().url() + path).header("Date");
        assertThat(ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)
                        .toInstant())
                .isBetween(before, Instant.now());
    }

    @Test
    void theLongestTextFitsAQrCode() {
        Api.local().post("/qr-codes", "{'text': '" + "🎲".repeat(500) + "'}").expect(200);
    }

    @Test
    void theClockIsFinerAndNeverCached() {
        var before = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        var answer = Api.local().get("/clock").expect(200);
        assertThat(Instant.parse(answer.at("/now"))).isBetween(before, Instant.now());
        assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
    }
}
