package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import cubilete.club.Family;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fourteen players at tables of four: three rounds and a final, against standings that the test keeps for itself. */
@QuarkusTest
class WholeNightTest {

    private final Random dice = new Random(14);

    /** The points of each table's players, the final last. */
    private final List<Map<String, Integer>> sheets = new ArrayList<>();

    private final List<String> players = new ArrayList<>(
            IntStream.rangeClosed(1, 13).mapToObj(number -> "P" + number).toList());
    private Night night;
    private String leaver;

    @Test
    void endsWithTheStandingsThatItsScoresGive() {
        night = new Night(
                Family.of(players.toArray(String[]::new)),
                "'rounds': 3, 'finalists': 4, 'entry': 'open', 'dicePolicy': 'any'",
                players);

        var first = night.next();
        assertThat(first).extracting(table -> table.players().size()).containsExactly(4, 3, 3, 3);
        arriveLate();
        night.sara.post(night.path + "/next").refused(409, "round-not-finished");
        first.forEach(this::play);

        var second = night.next();
        assertThat(second).extracting(table -> table.players().size()).containsExactly(4, 4, 3, 3);
        leave(second.get(0));
        second.forEach(this::play);
        correct(second.get(1));

        var third = night.next();
        assertThat(third).flatExtracting(Night.Table::players).hasSize(13).doesNotContain(leaver);
        third.forEach(this::play);

        var finalTable = night.next();
        var ranked = players.stream().sorted(bestFirst()).toList();
        var finalists = ranked.stream()
                .filter(player -> !player.equals(leaver))
                .limit(4)
                .toList();
        assertThat(finalTable)
                .singleElement()
                .satisfies(table -> assertThat(table.players()).containsExactlyInAnyOrderElementsOf(finalists));
        // The last to qualify wins it.
        night.write(finalTable.get(0), player -> 6 * (finalists.indexOf(player) + 1));

        var end = night.awaitThat("/status", "finished");
        var expected = Stream.concat(
                        Lists.reverse(finalists).stream(),
                        ranked.stream().filter(player -> !finalists.contains(player)))
                .toList();
        assertThat(end.each("/standings", "name")).isEqualTo(expected);
        end.json().get("standings").forEach(row -> check(row, finalists));
        assertThat(end.at("/winners")).isEqualTo("['" + finalists.get(3) + "']");
        assertThat(end.each("/schedule", "isFinal")).containsExactly("false", "false", "false", "true");
        assertThat(night.club.log().stream().filter(type -> type.matches("round.*|tournamentFinished")))
                .hasSize(9)
                .endsWith("roundStarted", "roundFinished", "tournamentFinished");
        night.sara.post(night.path + "/next").refused(409, "tournament-finished");
    }

    private void arriveLate() {
        players.add("P14");
        night.club.add("P14");
        night.club.as("P14").post(night.path + "/players").expect(200);
    }

    private void leave(Night.Table table) {
        leaver = table.players().get(0);
        night.club.as(leaver).post(night.path + "/withdraw").expect(200);
    }

    /** Whoever has left is last at their table, and gets no points for it. */
    private void play(Night.Table table) {
        var sheet = new HashMap<String, Integer>();
        table.players().forEach(player -> sheet.put(player, player.equals(leaver) ? -1 : 6 * dice.nextInt(5)));
        sheets.add(sheet);
        night.write(table, sheet::get);
    }

    private void correct(Night.Table table) {
        var player = table.players().get(0);
        night.sara
                .post(table.game() + "/correct", "{'player': '" + player + "', 'box': 'sixes', 'points': 30}")
                .expect(200);
        sheets.get(5).put(player, 30);
    }

    private void check(JsonNode row, List<String> finalists) {
        var player = row.get("name").asText();
        assertThat(row.get("score").asDouble()).as(player).isCloseTo(twelfths(player) / 12.0, within(1e-9));
        assertThat(row.get("points").asInt()).as(player).isEqualTo(points(player));
        assertThat(row.get("played").asLong())
                .as(player)
                .isEqualTo(sheetsOf(player).count() + (finalists.contains(player) ? 1 : 0));
        assertThat(row.get("withdrawn").asBoolean()).as(player).isEqualTo(player.equals(leaver));
        long ahead = players.stream()
                .filter(other -> finalists.contains(other) || bestFirst().compare(other, player) < 0)
                .count();
        assertThat(row.get("rank").asLong())
                .as(player)
                .isEqualTo(finalists.contains(player) ? 4 - finalists.indexOf(player) : ahead + 1);
    }

    private Comparator<String> bestFirst() {
        return Comparator.comparing((String player) -> !player.equals(leaver))
                .thenComparingInt(this::twelfths)
                .thenComparingInt(this::points)
                .reversed();
    }

    private int twelfths(String player) {
        return sheetsOf(player)
                .mapToInt(sheet -> {
                    long beaten = sheet.values().stream()
                            .filter(points -> points < sheet.get(player))
                            .count();
                    int tied = Collections.frequency(sheet.values(), sheet.get(player)) - 1;
                    return (int) (12 * beaten + 6L * tied) / (sheet.size() - 1);
                })
                .sum();
    }

    private int points(String player) {
        return sheetsOf(player)
                .mapToInt(sheet -> Math.max(0, sheet.get(player)))
                .sum();
    }

    private Stream<Map<String, Integer>> sheetsOf(String player) {
        return sheets.stream().filter(sheet -> sheet.containsKey(player));
    }
}
