package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.dice.Digests;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.config.DecoderConfig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing in a request's line or headers is ignored where it would change the answer. */
@QuarkusTest
class RoutesTest {
    /** As it is written, since clients tidy a path. Gives the status and the detail. */
    private static String ask(String line) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            var answer = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return answer[0].split(" ", 3)[1] + " "
                    + Json.parse(answer[1]).path("detail").asText();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /clubs/1/standings?year=2024                    | 400 year is not a parameter of this route. Its parameters are: game, by, from
            GET /clubs/1/games?member=Ana                       | 400 member is not a parameter
            GET /clubs/1/games?Status=playing                   | 400 Status is not a parameter
            GET /clubs/1/games?status=playing&status=finished   | 400 status is repeated
            GET /oca/1/stream?since=4                           | 400 since is not a parameter
            DELETE /oca/1?force                                 | 400 force is not a parameter
            GET /clubs/1/standings;year=2024                    | 404 There is no such route
            GET /oca?limit=1&_=1&_=2&_cache=3                   | 200
            GET //oca/                                          | 200
            GET /generala/advice                                | 405 This route takes only POST
            GET /oca/simulations                                | 405 This route takes only POST
            DELETE /oca/presets                                 | 405 This route takes only GET, HEAD
            POST /generala//roll                                | 400 id is missing
            POST /generala/roll                                 | 400 id is missing
            GET /generala//advice                               | 400 id is missing
            GET /oca//events                                    | 400 id is missing
            DELETE /oca/                                        | 400 id is missing
            GET /clubs//standings                               | 400 club is missing
            DELETE /clubs/1/members/                            | 400 member is missing
            POST /clubs/1/tournaments//next                     | 400 tournament is missing
            """)
    void aRequestIsTakenForWhatItSays(String line, String answer) throws IOException {
        assertThat(ask(line)).startsWith(answer);
    }

    @Test
    void aClubAndATournamentHaveNoTagToMatch() {
        var club = Family.of();
        var sara = club.as("Sara");
        var tournament =
                sara.post(club.path + "/tournaments", "{'name': 'Copa'}").header("Location");
        var careful = sara.with("If-Match", "\"1\"");
        Stream.of(careful.patch(club.path, "{'name': 'Otro'}"), careful.delete(tournament), careful.delete(club.path))
                .forEach(answer -> answer.refused(412, "version-mismatch", "ETag"));
        assertThat(club.read("").at("/name")).isEqualTo("Los Pérez");
        sara.with("If-Match", "*").delete(tournament).expect(204);
    }

    @Test
    void oddsAdviceReviewsAndSimulationsComeAsText() {
        var text = Api.local().inText();
        var game = text.create("generala", "{'players': ['Sara']}");
        text.post(game + "/roll", "{'dice': [3, 3, 3, 6, 6]}").expect(200);
        var position = "{'dice': [3, 3, 3, 6, 6]}";
        assertThat(text.get(game + "/odds").text())
                .isEqualTo(text.post("/generala/odds", position).text())
                .containsPattern("full +│ +35 │ +100.0%");
        assertThat(text.get(game + "/advice").text())
                .isEqualTo(text.post("/generala/advice", position).text())
                .containsPattern("score full +│ +178.47 │ +0.00");
        text.post(game + "/score", "{'box': 'ones'}").expect(200);
        assertThat(text.get(game + "/review?lang=es").text())
                .contains("173,87", "más caras de Sara")
                .containsPattern("tachar unos +│ anotar full");
        assertThat(text.post("/generala/simulations", "{'games': 3}").text()).containsPattern("optimal .* 100.0%");
        assertThat(text.get(text.create("oca", "{'players': ['Sara']}") + "/odds")
                        .text())
                .containsPattern("Sara +│ +100.0%")
                .contains("exact");
        assertThat(text.post("/oca/simulations", "{'games': 3}").text()).contains("simulated", "throws on average");
        text.post("/generala/advice", "{'dice': [1]}").refused(400, "invalid-request");
    }

    @Test
    void theClientsFilesAreCompressedAndNamedByTheirContent() {
        var named = Pattern.compile("web/[^\"]+")
                .matcher(RestAssured.get("/").asString())
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(named).hasSize(5);
        for (var path : named) {
            var zipped = RestAssured.get("/" + path);
            var plain = RestAssured.given()
                    .config(RestAssured.config()
                            .decoderConfig(DecoderConfig.decoderConfig().noContentDecoders()))
                    .header("Accept-Encoding", "br, gzip;q=0")
                    .get("/" + path);
            assertThat(zipped.header("Content-Encoding")).isEqualTo("gzip");
            assertThat(zipped.header("Cache-Control")).contains("immutable");
            assertThat(plain.header("Content-Encoding")).isNull();
            assertThat(plain.asByteArray()).isEqualTo(zipped.asByteArray());
            assertThat(path).contains(HexFormat.of().formatHex(Digests.sha256(plain.asByteArray()), 0, 8));
        }
        // As a replica of another build may be asked.
        var missing = RestAssured.get("/web/main-0123456789abcdef.js");
        assertThat(missing.statusCode()).isEqualTo(404);
        assertThat(missing.header("Cache-Control")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html"})
    void aBrowserThatHasThePageOnlyRevalidatesIt(String path) {
        var first = RestAssured.get(path);
        assertThat(first.asByteArray()).isNotEmpty();
        assertThat(RestAssured.given()
                        .header("If-None-Match", first.header("ETag"))
                        .get(path)
                        .statusCode())
                .isEqualTo(304);
        assertThat(RestAssured.given()
                        .header("If-None-Match", "\"older\"")
                        .get(path)
                        .asByteArray())
                .isEqualTo(first.asByteArray());
    }
}
