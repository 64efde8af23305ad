package cubilete.tournament;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import java.time.Duration;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One tournament of a club that Sara organises, as a client drives it. Its Generala games have one box. */
final class Night {

    /** One table, as the schedule shows it. */
    record Table(String game, List<String> players) {}

    final Family club;
    final Api sara;
    final String path;
    private final String kind;

    /** {@code fields} are those besides its name and its players. */
    Night(Family club, String fields, List<String> players) {
        this.club = club;
        sara = club.as("Sara");
        var created = sara.post(
                        club.path + "/tournaments",
                        "{'name': 'Copa', 'players': " + Json.write(players) + ", " + fields + "}")
                .expect(201);
        path = created.header("Location");
        kind = created.at("/game");
    }

    /** In a club of its own, where everybody has entered. */
    static Night of(String fields, String... players) {
        return new Night(Family.of(players), fields, List.of(players));
    }

    Exchange read() {
        return club.api.get(path).expect(200);
    }

    List<Table> next() {
        return lastTables(sara.post(path + "/next").expect(200));
    }

    List<Table> lastTables(Exchange tournament) {
        var schedule = tournament.json().get("schedule");
        return Json.toList(
                schedule.get(schedule.size() - 1).get("tables"),
                table -> new Table(
                        "/" + kind + "/" + table.get("gameId").asText(),
                        Json.toList(table.get("players"), JsonNode::asText)));
    }

    /** Sara writes down what each has thrown, in sixes. */
    void write(Table table, ToIntFunction<String> points) {
        var game = club.api.get(table.game());
        while (game.at("/status").equals("playing")) {
            var player = game.at("/turn/player");
            game = sara.post(
                            table.game() + "/score",
                            "{'box': 'sixes', 'player': '" + player + "', 'points': " + points.applyAsInt(player) + "}")
                    .expect(200);
        }
    }

    Exchange awaitThat(String pointer, String value) {
        return await().atMost(Duration.ofMinutes(2))
                .until(this::read, tournament -> tournament.at(pointer).equals(value));
    }

    /** Each row as those fields. */
    List<String> standings(String... fields) {
        return Json.toList(
                read().json().get("standings"),
                row -> Stream.of(fields).map(field -> row.path(field).asText()).collect(Collectors.joining(" ")));
    }
}
