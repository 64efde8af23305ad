package cubilete.club;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Jobs;
import io.quarkus.arc.Arc;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** A club that Sara organises, with the members that a test adds. */
public final class Family {
    /** A game of one box, which three throws at most decide. */
    public static final String SHORT = "{'generala': {'boxes': ['sixes']}}";

    public final Api api;
    public final String id;
    public final String path;
    public final Map<String, String> tokens = new HashMap<>();
    public final Map<String, String> ids = new HashMap<>();

    public Family(Api api, String rules, String... members) {
        this.api = api;
        var founded = api.post("/clubs", "{'name': 'Los Pérez', 'organiser': 'Sara', 'rules': " + rules + "}")
                .expect(201);
        id = founded.at("/id");
        path = founded.header("Location");
        remember(founded.json().get("member"));
        Stream.of(members).forEach(this::add);
    }

    public static Family of(String... members) {
        return new Family(Api.local(), SHORT, members);
    }

    /** For a {@code @QuarkusTest}. Gives the first column. */
    public static List<String> query(String sql, Object... values) {
        try (var connection = Arc.container().instance(DataSource.class).get().getConnection();
                var statement = connection.prepareStatement(sql)) {
            for (int at = 0; at < values.length; at++) {
                statement.setObject(at + 1, values[at]);
            }
            var column = new ArrayList<String>();
            if (statement.execute()) {
                for (var row = statement.getResultSet(); row.next(); ) {
                    column.add(row.getString(1));
                }
            }
            return column;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public void add(String name) {
        remember(api.post(path + "/members", "{'name': '" + name + "'}")
                .expect(201)
                .json());
    }

    public Api as(String name) {
        return api.as(tokens.get(name));
    }

    public String member(String name) {
        return path + "/members/" + ids.get(name);
    }

    /** Trades a code for a token, as a phone that has none does. */
    public Exchange redeem(String code) {
        return api.post(path + "/tokens", "{'code': '" + code + "'}");
    }

    /** {@code fields} are those besides the club. */
    public Exchange ask(String creator, String kind, String fields) {
        var order = fields.contains("'order'") ? "" : ", 'order': 'asListed'";
        return as(creator)
                .post("/" + kind, "{'club': '" + id + "'" + order + (fields.isEmpty() ? "" : ", " + fields) + "}");
    }

    public String create(String creator, String kind, String fields) {
        return ask(creator, kind, fields).expect(201).header("Location");
    }

    /** A short game that Sara writes down: names, each followed by its points. */
    public String written(Object... namesAndPoints) {
        var names = IntStream.range(0, namesAndPoints.length / 2)
                .mapToObj(at -> "'" + namesAndPoints[2 * at] + "'")
                .toList();
        var game = create("Sara", "generala", "'dicePolicy': 'any', 'players': " + names);
        for (int at = 0; at < names.size(); at++) {
            as("Sara")
                    .post(
                            game + "/score",
                            "{'box': 'sixes', 'player': " + names.get(at) + ", 'points': " + namesAndPoints[2 * at + 1]
                                    + "}")
                    .expect(200);
        }
        return game;
    }

    /** Sara sends a sheet of results. */
    public Exchange sheet(String query, String csv) {
        return as("Sara").send("POST", path + "/results" + query, "text/csv; charset=utf-8", csv.getBytes(UTF_8));
    }

    /** Waits until the club has heard of every change, and has dealt with every erasure. */
    public Family settle() {
        Jobs.countReports(id);
        Jobs.waitUntil(() -> query(
                        "select 1 from game_outbox where topic = ?::uuid union select 1 from club_departures where club_id = ?::uuid",
                        id,
                        id)
                .isEmpty());
        return this;
    }

    public Exchange read(String route) {
        return settle().api.get(path + route.replaceFirst("\\?$", "")).expect(200);
    }

    /** Each event as its type, and the name in it if there is one. */
    public List<String> log() {
        return settle().api.events(path).stream()
                .map(event ->
                        (event.get("type").asText() + " " + event.path("name").asText()).strip())
                .toList();
    }

    /** Each row as its rank, its name and that field. */
    public List<String> standings(String query, String field) {
        return Json.toList(
                read("/standings?" + query).json().get("standings"),
                row -> row.get("rank") + " " + row.get("name").asText() + " " + row.get(field));
    }

    private void remember(JsonNode member) {
        tokens.put(member.get("name").asText(), member.get("token").asText());
        ids.put(member.get("name").asText(), member.get("id").asText());
    }

    public <T> T whileLocked(Supplier<T> work) {
        try (var connection = Arc.container().instance(DataSource.class).get().getConnection();
                var statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("select from clubs where id = '" + id + "' for update");
            try {
                return work.get();
            } finally {
                connection.rollback();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
