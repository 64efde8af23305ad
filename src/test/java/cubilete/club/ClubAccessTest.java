package cubilete.club;

import static cubilete.testing.Api.idOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import cubilete.dice.Seed;
import cubilete.testing.Api;
import cubilete.testing.Receiver;
import cubilete.testing.Watch;
import cubilete.trial.play.Deal;
import io.quarkus.test.junit.QuarkusTest;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every route of a club and of its games, against every kind of caller. Juan is the member whom a route is about. */
@QuarkusTest
class ClubAccessTest {
    private static final List<String> CALLERS = List.of("nobody", "Juan", "Ana", "Sara", "revoked", "stranger");

    /** Method and route | body | what it is tried on | the status for each of the callers. */
    private static final String TABLE = """
            POST /clubs                                | {'name': 'A', 'organiser': 'B'} | | 201 201 201 201 201 201
            GET /clubs/{club}                          |                     |          | 200 200 200 200 200 200
            PATCH /clubs/{club}                        | {'name': 'B'}       |          | 401 403 403 200 401 401
            DELETE /clubs/{club}                       |                     |          | 401 403 403 204 401 401
            POST /clubs/{club}/members                 | {'name': '{new}'}   |          | 201 201 201 201 201 201
            POST /clubs/{club}/members                 | {'name': '{new}'}   | closed   | 401 403 403 201 401 401
            POST /clubs/{club}/roster                  | {'names': ['Luis']} |          | 401 403 403 200 401 401
            GET /clubs/{club}/members                  |                     |          | 200 200 200 200 200 200
            GET /clubs/{club}/me                       |                     |          | 401 200 200 200 401 401
            GET /clubs/{club}/members/{member}         |                     |          | 200 200 200 200 200 200
            PATCH /clubs/{club}/members/{member}       | {'name': '{new}'}   |          | 401 200 403 200 401 401
            PATCH /clubs/{club}/members/{member}       | {'organiser': true} |          | 401 403 403 200 401 401
            DELETE /clubs/{club}/members/{member}      |                     |          | 401 204 403 204 401 401
            POST /clubs/{club}/members/{member}/codes  | {}                  |          | 401 200 403 200 401 401
            POST /clubs/{club}/members/{member}/codes  | {'recovery': true}  |          | 401 200 403 403 401 401
            POST /clubs/cookies/{club}                 |                     |          | 401 204 204 204 401 401
            POST /clubs/cookies                        |                     |          | 200 200 200 200 200 200
            GET /clubs/{club}/members/{member}/results |                     |          | 200 200 200 200 200 200
            POST /clubs/{club}/tokens                  | {'code': '{code}'}  |          | 200 200 200 200 200 200
            POST /clubs/{club}/tokens                  | {'code': 'WRONG'}   |          | 401 401 401 401 401 401
            POST /clubs/{club}/tokens     | {'externalId': '7', 'name': 'Eva'} |       | 401 403 403 200 401 401
            DELETE /clubs/{club}/tokens                |                     |          | 401 204 204 204 401 401
            PATCH /clubs/{club}/members/{member}       | {'externalId': '7'} |          | 401 403 403 200 401 401
            PATCH /clubs/{club}                | {'rules': {'oca': {}}}      |          | 401 403 403 200 401 401
            POST /clubs/{club}/results                 | {result}            |          | 401 403 403 200 401 401
            POST /clubs/{club}/results?dryRun=true     | {result}            |          | 401 403 403 200 401 401
            GET /clubs/{club}/results                  |                     |          | 200 200 200 200 200 200
            DELETE /clubs/{club}/results/{result}      |                     |          | 401 403 403 204 401 401
            PATCH /clubs/{club}/tournaments/{tournament} | {'rounds': 2}     |          | 401 403 403 200 401 401
            GET /clubs/{club}/games                    |                     |          | 200 200 200 200 200 200
            POST /clubs/{club}/seek                    | {}                  |          | 401 200 200 200 401 401
            GET /clubs/{club}/standings                |                     |          | 200 200 200 200 200 200
            POST /clubs/{club}/recount                 |                     |          | 401 403 403 204 401 401
            GET /clubs/{club}/events                   |                     |          | 200 200 200 200 200 200
            GET /clubs/{club}/stream                   |                     |          | 200 200 200 200 200 200
            POST /clubs/{club}/tournaments             | {'name': 'Copa'}    |          | 401 403 403 201 401 401
            GET /clubs/{club}/tournaments              |                     |          | 200 200 200 200 200 200
            GET /clubs/{club}/tournaments/{tournament} |                     |          | 200 200 200 200 200 200
            DELETE /clubs/{club}/tournaments/{tournament} |                  |          | 401 403 403 204 401 401
            POST /clubs/{club}/tournaments/{tournament}/players | {}         |          | 401 409 200 409 401 401
            POST /clubs/{club}/tournaments/{tournament}/players | {'player': 'Ana'} |   | 401 403 200 200 401 401
            POST /clubs/{club}/tournaments/{tournament}/withdraw | {'player': 'Juan'} | | 401 200 403 200 401 401
            POST /clubs/{club}/tournaments/{tournament}/next |               |          | 401 403 403 200 401 401
            POST /clubs/{club}/webhooks                | {'url': '{url}'}    |          | 401 403 403 201 401 401
            GET /clubs/{club}/webhooks                 |                     |          | 401 403 403 200 401 401
            GET /clubs/{club}/webhooks/{webhook}       |                     |          | 401 403 403 200 401 401
            DELETE /clubs/{club}/webhooks/{webhook}    |                     |          | 401 403 403 204 401 401
            GET /clubs/{club}/trials                   |                     |          | 200 200 200 200 200 200
            POST /generala/trials                      | {'club': '{club}'}  |          | 401 201 201 201 401 401
            POST /generala/trials     | {'club': '{club}', 'player': 'Juan'} |          | 401 201 403 201 401 401
            GET /generala/trials/{id}                  |                     |          | 200 200 200 200 200 200
            POST /generala/trials/{id}/moves | {'step': 0, 'moves': {throws}} |         | 401 200 403 200 401 401
            DELETE /generala/trials/{id}               |                     |          | 401 403 403 204 401 401
            GET /admin/games                           |                     |          | 401 401 401 401 401 401
            DELETE /admin/games/{id}                   |                     | playing  | 401 401 401 401 401 401
            GET /admin/clubs                           |                     |          | 401 401 401 401 401 401
            DELETE /admin/clubs/{club}                 |                     |          | 401 401 401 401 401 401
            DELETE /admin/clubs/{club}/members/{member} |                    |          | 401 401 401 401 401 401
            POST /admin/clubs/{club}/members/{member}/codes | {}             |          | 401 401 401 401 401 401
            POST /{game}                               | {'club': '{club}'}  |          | 401 201 201 201 401 401
            POST /{game}              | {'club': '{club}', 'players': ['Juan']} |       | 401 201 403 201 401 401
            GET /{game}/{id}                           |                     | playing  | 200 200 200 200 200 200
            GET /{game}/{id}/me                        |                     | playing  | 401 200 200 200 401 401
            GET /{game}/{id}/events                    |                     | playing  | 200 200 200 200 200 200
            GET /{game}/{id}/stream                    |                     | playing  | 200 200 200 200 200 200
            GET /{game}/{id}/odds                      |                     | playing  | 200 200 200 200 200 200
            GET /generala/{id}/advice                  |                     | playing  | 200 200 200 200 200 200
            GET /generala/{id}/review                  |                     | playing  | 200 200 200 200 200 200
            DELETE /{game}/{id}                        |                     | waiting  | 401 204 403 204 401 401
            DELETE /{game}/{id}                        |                     | playing  | 401 403 403 204 401 401
            DELETE /{game}/{id}                        |                     | finished | 401 403 403 204 401 401
            POST /{game}/{id}/players                  | {}                  | waiting  | 401 409 200 200 401 401
            POST /{game}/{id}/players                  | {'name': 'Ana'}     | waiting  | 401 403 200 200 401 401
            POST /{game}/{id}/players                  | {'bot': 'easy'}     | waiting  | 401 200 403 200 401 401
            POST /{game}/{id}/start                    |                     | waiting  | 401 200 403 200 401 401
            POST /{game}/{id}/resign                   | {'player': 'Juan'}  | playing  | 401 200 403 200 401 401
            POST /{game}/{id}/undo                     |                     | finished | 401 403 403 200 401 401
            POST /{game}/{id}/rematch                  |                     | finished | 401 201 201 201 401 401
            POST /generala/{id}/roll                   | {'player': 'Juan'}  | playing  | 401 200 403 200 401 401
            POST /generala/{id}/score | {'player': 'Juan', 'box': 'sixes', 'points': 6} | playing | 401 200 403 200 401 401
            POST /generala/{id}/correct | {'player': 'Juan', 'box': 'sixes', 'points': 6} | finished | 401 403 403 200 401 401
            POST /oca/{id}/move                        | {'player': 'Juan'}  | playing  | 401 200 403 200 401 401
            POST /oca/{id}/commands                    | move Juan           | playing  | 401 200 403 200 401 401
            """;

    private static final String RESULT =
            "{'results': [{'id': 'one', 'playedAt': '2024-03-05', 'players': [{'name': 'Juan'}]}]}";

    private record Row(String method, String route, String body, String stage, String statuses) {}

    private Family club;
    private final Map<String, Api> callers = new HashMap<>();

    static Stream<Row> rows() {
        return TABLE.lines()
                .flatMap(line -> Stream.of("generala", "oca")
                        .map(kind -> line.replace("{game}", kind))
                        .distinct())
                .map(line -> line.split(" *\\| *"))
                .map(cells ->
                        new Row(cells[0].split(" ", 2)[0], cells[0].split(" ", 2)[1], cells[1], cells[2], cells[3]));
    }

    /** Where only members read, each read under the club needs one, and the club itself and its games are as before. */
    static Stream<Row> privateReads() {
        return rows().filter(row -> row.method().equals("GET")
                        && row.stage().isEmpty()
                        && row.route().startsWith("/clubs/{club}/"))
                .map(row -> new Row(
                        "GET",
                        row.route(),
                        "",
                        "private",
                        row.statuses().replaceFirst("^200(.*)200 200$", "401$1401 401")));
    }

    /** Nothing else changes there, since all else needs a token or has an id of its own. Only joining is closed. */
    static Stream<Row> privateRest() {
        return rows().filter(row -> row.stage().isEmpty() && row.route().startsWith("/clubs/{club}"))
                .filter(row -> row.method().equals("GET")
                        ? row.route().equals("/clubs/{club}")
                        : !row.route().endsWith("/members"))
                .map(row -> new Row(row.method(), row.route(), row.body(), "private", row.statuses()));
    }

    @Test
    void theTableHasEveryRouteOfAClubAndOfAGame() throws IOException {
        var routes = new YAMLMapper()
                .readTree(new File("openapi/openapi.yaml"))
                .get("paths")
                .propertyStream()
                .flatMap(path -> Stream.of("GET", "POST", "PATCH", "DELETE")
                        .filter(method -> path.getValue().has(method.toLowerCase(Locale.ROOT)))
                        .map(method -> method + " " + path.getKey()))
                .filter(route -> route.contains("/clubs") || route.contains("{id}"));
        assertThat(rows().map(row -> row.method() + " " + row.route())).containsAll(routes.toList());
    }

    @ParameterizedTest
    @MethodSource({"rows", "privateReads", "privateRest"})
    void eachCallerGetsWhatTheTableSays(Row row) {
        var statuses = new ArrayList<String>();
        String game = null;
        for (var caller : CALLERS) {
            if (club == null) {
                found(row.stage());
            }
            game = game != null ? game : stage(row);
            int status = call(row, callers.get(caller), game);
            statuses.add(String.valueOf(status));
            if (status < 300 && !row.method().equals("GET")) {
                game = null;
                club = row.method().equals("DELETE") && row.route().startsWith("/clubs") ? null : club;
            }
        }
        assertThat(String.join(" ", statuses)).isEqualTo(row.statuses());
    }

    /** The revoked token was Juan's, and the stranger is another club's organiser, also called Sara. */
    private void found(String stage) {
        club = Family.of("Juan", "Ana");
        callers.put("revoked", club.as("Juan"));
        var code = club.as("Sara")
                .post(club.member("Juan") + "/codes", "{'revoke': true}")
                .at("/code");
        club.tokens.put("Juan", club.redeem(code).at("/token"));
        club.tokens.keySet().forEach(name -> callers.put(name, club.as(name)));
        callers.put("nobody", club.api);
        callers.put("stranger", Family.of().as("Sara"));
        if (stage.equals("closed")) {
            club.as("Sara").patch(club.path, "{'join': 'organiser'}").expect(200);
        } else if (stage.equals("private")) {
            club.as("Sara")
                    .patch(club.path, "{'join': 'organiser', 'read': 'members'}")
                    .expect(200);
        }
    }

    /** Gives the id of what the route is about. In a game Juan hosts, and plays first. Ana has a seat once it has started, and Sara none. */
    private String stage(Row row) {
        if (row.route().contains("{tournament}")) {
            return club.as("Sara")
                    .post(club.path + "/tournaments", "{'name': 'Copa', 'players': ['Juan', 'Sara']}")
                    .at("/id");
        } else if (row.route().contains("{result}")) {
            club.as("Sara").post(club.path + "/results", RESULT).expect(200);
            return "one";
        } else if (row.route().contains("{webhook}")) {
            return club.as("Sara")
                    .post(club.path + "/webhooks", "{'url': '" + Receiver.SHARED.url() + "'}")
                    .at("/id");
        } else if (row.route().contains("/trials/{id}")) {
            return idOf(club.as("Juan").create("generala/trials", "{'club': '" + club.id + "'}"));
        } else if (!row.route().contains("{id}")) {
            return "";
        }
        var kind = row.route().startsWith("/oca") ? "oca" : "generala";
        var game = club.create("Juan", kind, "'lobby': true, 'dicePolicy': 'any'");
        if (!row.stage().equals("waiting")) {
            club.as("Ana").post(game + "/players", "{}").expect(200);
            club.as("Juan").post(game + "/start").expect(200);
        }
        if (row.stage().equals("finished")) {
            if (kind.equals("generala")) {
                club.as("Juan")
                        .post(game + "/score", "{'box': 'sixes', 'points': 12}")
                        .expect(200);
            }
            club.as("Ana").post(game + "/resign").expect(200);
        }
        return idOf(game);
    }

    private int call(Row row, Api caller, String game) {
        var path = row.route()
                .replace("{club}", club.id)
                .replace("{member}", club.ids.get("Juan"))
                .replaceAll("\\{(id|tournament|webhook|result)}", game);
        if (path.endsWith("/stream")) {
            var token = caller.headers().getOrDefault("Authorization", "");
            try (var watch = new Watch(caller.url() + path, "Authorization", token)) {
                return watch.status();
            }
        }
        var body = row.body()
                .replace("{club}", club.id)
                .replace("{result}", RESULT)
                .replace("{url}", Receiver.SHARED.url())
                .replace("{throws}", Collections.nCopies(Deal.MAX_GAMES, "{}").toString())
                .replace("{new}", "N" + Seed.random().asLong());
        if (body.contains("{code}")) {
            body = body.replace(
                    "{code}",
                    club.as("Juan").post(club.member("Juan") + "/codes").at("/code"));
        }
        var type = path.endsWith("/commands") ? "text/plain" : "application/json";
        return caller.send(
                        row.method(),
                        path,
                        type,
                        body.isEmpty() ? null : body.replace('\'', '"').getBytes(UTF_8))
                .status();
    }
}
