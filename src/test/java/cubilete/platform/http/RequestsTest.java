package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RequestsTest {

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, application/x-www-form-urlencoded",
        "UTF-16, application/json",
        "windows-1252, text/plain; charset=windows-1252",
        "UTF-8, multipart/form-data"
    })
    void aBodyReadsTheSameInAnyEncodingAndUnderAnyType(String charset, String type) {
        var body = "{\"players\": [\"José 100% & co\"]}".getBytes(Charset.forName(charset));
        var request = HttpRequest.newBuilder(URI.create(api.url() + "/generala"))
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        var answer = HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(Json.parse(answer.body()).at("/players/0/name").asText()).isEqualTo("José 100% & co");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'player': ['Sara']}                       | player is not a field here. The fields are: players, bots
            {'lobby': true, 'lobby': false}            | lobby is repeated. Give it once. The fields are: players
            {'players': ['Sara'],}                     | not valid JSON at line 1
            {“players”: []}                            | straight double quotes
            {} {}                                      | not valid JSON
            []                                         | body must be a JSON object
            {'players': 'Sara'}                        | players must be a list
            {'players': [' ']}                         | 1 to 40 characters
            {'players': ['a\\u0000b']}                 | no control characters
            {'players': ['\\ud800']}                   | players[0]
            {'maxPlayers': 21}                         | 1 to 20
            {'turnSeconds': 4}                         | 5 to 604,800
            {'access': 'seats'}                        | players must name the host
            {'dicePolicy': 'server', 'seed': 'x'}      | seed
            {'public': true, 'lobby': false}           | lobby cannot be false
            {'public': true, 'access': 'open'}         | access cannot be open
            {'public': true, 'dicePolicy': 'any'}      | dicePolicy cannot be any
            {'rules': [[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]} | 16 levels
            """)
    void aBadBodyIsRefusedWithItsCause(String body, String words) {
        api.post("/generala", body).refused(400, "invalid-request", words);
    }

    @Test
    void oneRefusalNamesEveryFaultyField() {
        var refusal = api.post("/oca", "{'lobby': 'yes', 'bots': ['clever'], 'rules': {'dieFaces': 1}}");
        assertThat(refusal.each("/errors", "field")).containsExactlyInAnyOrder("lobby", "bots[0]", "rules.dieFaces");
    }

    @Test
    void aBodyHasAtMost256KiBWhetherOrNotItSaysItsLength() {
        api.post("/oca", "{}" + " ".repeat(256 * 1024 - 2)).expect(201);
        var tooLong = "{}" + " ".repeat(256 * 1024 - 1);
        api.post("/oca", tooLong).refused(413, "too-large", "256 KiB");
        var chunked = HttpRequest.newBuilder(URI.create(api.url() + "/oca"))
                .POST(HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(tooLong.repeat(4).getBytes(UTF_8))));
        var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        assertThat(client.sendAsync(chunked.build(), HttpResponse.BodyHandlers.ofString())
                        .join()
                        .body())
                .contains("too-large");
    }

    @Test
    void anIdIsFoundOnlyUnderItsOwnGameAndUntilItIsDeleted() {
        var game = api.create("oca", "{}");
        api.get(game.replace("oca", "generala")).refused(404, "game-not-found");
        api.get("/oca/1-1-1-1-1").refused(404, "game-not-found");
        api.post("/oca/nonsense/move").refused(404, "game-not-found");
        api.delete(game).expect(204);
        Stream.of(api.get(game), api.get(game + "/events"), api.delete(game))
                .forEach(gone -> gone.refused(404, "game-not-found"));
    }

    @ParameterizedTest
    @CsvSource({"GET /chess, 404, not-found", "PUT /oca, 405, method-not-allowed", "GET /oca/%00, 404, game-not-found"})
    void whatMatchesNoRouteIsAProblemToo(String line, int status, String code) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            socket.getOutputStream()
                    .write((line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains("\"code\":\"" + code);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                | application/json
            application/json, text/plain, */*  | application/json
            text/plain;q=0.1, */*              | application/json
            text/html                          | application/json
            application/json;q=0.5, text/plain | text/plain
            text/*                             | text/plain
            application/json; q=0.2, text/plain; q=0.9 | text/plain
            */*;q=0.1, text/plain              | text/plain
            */*, text/plain                    | text/plain
            nonsense                           | application/json
            text/plain, application/json       | text/plain
            """)
    void jsonIsTheDefault(String accept, String type) {
        assertThat(api.loosely().with("Accept", accept).post("/generala").header("Content-Type"))
                .startsWith(type);
    }

    @ParameterizedTest
    @CsvSource({"/oca, 'GET, HEAD, POST'", "/oca/1, 'GET, HEAD, DELETE'", "/generala/1/roll, POST"})
    void aRefusedMethodIsToldWhichAreAllowed(String path, String allowed) {
        assertThat(RestAssured.put(path).header("Allow")).isEqualTo(allowed);
    }

    @Test
    void everyAnswerVariesByOrigin() {
        Stream.of("/dice/3.svg", "/oca", "/chess", "/")
                .forEach(path -> assertThat(RestAssured.get(path).header("Vary"))
                        .as(path)
                        .endsWith("Origin"));
    }

    @Test
    void theVersionIsTheEtag() {
        var game = api.create("generala", "{}");
        var etag = api.get(game).header("ETag");
        assertThat(api.with("If-None-Match", "\"1\", W/" + etag)
                        .get(game)
                        .expect(304)
                        .header("Vary"))
                .isEqualTo("Accept, Origin");
        api.with("If-Match", etag).post(game + "/roll").expect(200);
        api.with("If-Match", etag).post(game + "/roll").refused(412, "version-mismatch");
        api.with("If-Match", etag).delete(game).refused(412, "version-mismatch");
        assertThat(api.with("If-None-Match", etag).get(game).expect(200).at("/version"))
                .isEqualTo("4");
    }

    @Test
    void eventsComeInPages() {
        var game = api.create("oca", "{'players': ['A', 'B', 'C']}");
        var page = api.get(game + "/events?after=1&limit=2");
        assertThat(page.each("/events", "seq")).containsExactly("2", "3");
        assertThat(page.at("/more")).isEqualTo("true");
        assertThat(api.get(game + "/events?after=3&limit=2").at("/more")).isEqualTo("false");
        assertThat(api.get(game + "/events?after=2147483647").at("/events")).isEqualTo("[]");
        api.get(game + "/events?after=-1").refused(400, "invalid-request", "after");
    }
}
