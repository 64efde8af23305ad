package cubilete.tournament;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Family;
import cubilete.club.Recount;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However its games end, a tournament's ranking and its club's standings are what one would count by hand. */
@QuarkusTest
class EveryEndingTest {
    private static final int TURNS = 4;
    private static final String RULES =
            "{'generala': {'boxes': ['threes', 'fours', 'fives', 'sixes'], 'throws': 2, 'servedGeneralaWins': true}}";

    private enum Ending {
        PLAYED_OUT,
        RESIGNATION,
        CLOCK,
        WITHDRAWAL,
        ERASURE,
        SERVED_GENERALA
    }

    /** One player's line. The score is in sixtieths, which any share at a table of up to four is. */
    private record Line(int played, int score, int points, boolean isFinalist, int finalPlace) {}

    private final List<String> members = new ArrayList<>(
            IntStream.range(0, 11).mapToObj(number -> "P" + number).toList());
    private final List<String> games = new ArrayList<>();
    private final Set<String> withdrawn = new HashSet<>();
    private final Map<String, Line> lines = new HashMap<>();
    private Random random;
    private Family club;
    private Night night;
    private boolean byPoints;

    @ParameterizedTest
    @CsvSource({"1, points, 2", "2, places, 3", "3, points, 3", "4, places, 2"})
    void rankingsAndStandingsEqualAPlainRecount(long seed, String rankBy, int tableSize) {
        random = new Random(seed);
        byPoints = rankBy.equals("points");
        club = new Family(Api.local(), RULES, members.toArray(String[]::new));
        night = new Night(
                club,
                "'dicePolicy': 'any', 'turnSeconds': 600, 'rounds': 2, 'finalists': 2, 'rankBy': '%s', 'tableSize': %d"
                        .formatted(rankBy, tableSize),
                members);
        members.forEach(name -> lines.put(club.ids.get(name), new Line(0, 0, 0, false, 0)));
        for (int round = 1; round <= 3; round++) {
            var tables = night.next();
            for (var table : tables) {
                play(table, Ending.values()[(int) (seed + games.size()) % Ending.values().length]);
                games.add(table.game());
            }
            club.settle();
            boolean isFinal = round == 3;
            tables.forEach(table -> count(table.game(), isFinal));
            compareRanks();
            new Recount(club, TURNS, members).check(games);
        }
        assertThat(games.stream().map(game -> club.api.get(game).at("/endReason")))
                .contains("completed", "servedGenerala", tableSize == 2 ? "resignation" : "completed");
        assertThat(night.read().at("/status")).isEqualTo("finished");
    }

    /** After some moves, one player brings that ending on. Any others play on. */
    private void play(Night.Table table, Ending ending) {
        var odd = table.players().get(random.nextInt(table.players().size()));
        int calm = ending == Ending.CLOCK ? 0 : random.nextInt(random.nextBoolean() ? 3 : 8);
        for (var game = club.api.get(table.game());
                game.at("/status").equals("playing");
                game = club.api.get(table.game())) {
            boolean isOdd = game.at("/turn/player").equals(odd);
            if (calm == 0
                    && List.of(Ending.RESIGNATION, Ending.WITHDRAWAL, Ending.ERASURE)
                            .contains(ending)) {
                leave(table.game(), odd, ending);
            } else if (ending == Ending.CLOCK && isOdd) {
                Family.query("update games set deadline = now() where id = ?::uuid returning 1", idOf(table.game()));
            } else {
                move(table.game(), game, ending == Ending.SERVED_GENERALA && calm <= 0);
            }
            calm--;
        }
    }

    private void leave(String game, String name, Ending how) {
        if (how == Ending.RESIGNATION) {
            club.as(name).post(game + "/resign").expect(200);
            return;
        } else if (how == Ending.WITHDRAWAL) {
            club.as(name).post(night.path + "/withdraw").expect(200);
        } else {
            night.sara.delete(club.member(name)).expect(204);
            members.remove(name);
        }
        withdrawn.add(club.ids.get(name));
        club.settle();
    }

    private void move(String path, Exchange game, boolean served) {
        var player = club.as(game.at("/turn/player"));
        var options = game.each("/turn/options", "box");
        if (options.isEmpty()) {
            var dice = served
                    ? List.of(5, 5, 5, 5, 5)
                    : Stream.concat(Stream.of(1), random.ints(4, 2, 7).boxed()).toList();
            player.post(path + "/roll", "{'dice': " + dice + "}").expect(200);
        } else {
            player.post(path + "/score", "{'box': '" + options.get(random.nextInt(options.size())) + "'}")
                    .expect(200);
        }
    }

    private void count(String path, boolean isFinal) {
        var game = club.api.get(path);
        var players = Json.toList(game.json().get("players"), player -> player);
        var points = new HashMap<JsonNode, Integer>();
        players.forEach(player -> points.put(
                player,
                pointsOf(
                        player,
                        club.api.get(path + "/review").json().get("players").get(players.indexOf(player)))));
        for (var player : players) {
            var others = players.stream().filter(other -> !other.equals(player)).toList();
            int own = game.at("/endReason").equals("servedGenerala")
                            && player.get("place").asInt() == 1
                    ? others.stream().mapToInt(other -> points.get(other) + 1).reduce(points.get(player), Math::max)
                    : points.get(player);
            var betterFirst = Comparator.comparing(
                            (JsonNode seat) -> seat.get("place").asInt() > 1)
                    .thenComparingInt(seat -> seat.get("resigned").asBoolean() ? 1 : -points.get(seat))
                    .thenComparingInt(seat -> seat.get("place").asInt());
            int place = 1
                    + (int) others.stream()
                            .filter(other -> betterFirst.compare(other, player) < 0)
                            .count();
            int share = others.stream()
                            .mapToInt(other -> 30 + 30 * Integer.signum(betterFirst.compare(other, player)))
                            .sum()
                    / others.size();
            lines.compute(
                    player.get("member").asText(),
                    (member, line) -> isFinal
                            ? new Line(line.played() + 1, line.score(), line.points(), true, place)
                            : new Line(
                                    line.played() + 1,
                                    line.score() + (byPoints ? 60 * own : share),
                                    line.points() + own,
                                    false,
                                    0));
        }
    }

    /** The last point of their course is what they could expect when it ended. */
    private int pointsOf(JsonNode player, JsonNode review) {
        if (player.get("resigned").asBoolean()) {
            return player.get("total").asInt();
        }
        var course = review.get("course");
        return (int) Math.round(
                course.isEmpty()
                        ? review.get("par").asDouble()
                        : course.get(course.size() - 1).get("expectedTotal").asDouble());
    }

    private void compareRanks() {
        var worseFirst = Comparator.comparing(
                        (String member) -> lines.get(member).isFinalist())
                .thenComparing(member -> !withdrawn.contains(member))
                .thenComparingInt(member -> -lines.get(member).finalPlace())
                .thenComparingInt(member ->
                        lines.get(member).isFinalist() ? 0 : lines.get(member).score())
                .thenComparingInt(member ->
                        lines.get(member).isFinalist() ? 0 : lines.get(member).points());
        var expected = lines.entrySet().stream()
                .map(each -> "%s %d %d %s %d"
                        .formatted(
                                each.getKey(),
                                1
                                        + lines.keySet().stream()
                                                .filter(other -> worseFirst.compare(other, each.getKey()) > 0)
                                                .count(),
                                each.getValue().played(),
                                each.getValue().score() / 60.0,
                                each.getValue().points()));
        assertThat(night.standings("member", "rank", "played", "score", "points"))
                .containsExactlyInAnyOrderElementsOf(expected.toList());
    }
}
