package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A club night with real dice: Sara runs it from her phone, Juan plays, and the wall shows the board. */
@ExtendWith(Stage.Shared.class)
class TournamentNightIT {

    private static final List<String> MEMBERS = List.of(
            "Ana", "Beto", "Carla", "Dario", "Elena", "Fede", "Gala", "Hugo", "Ines", "Kiko", "Lola", "Mario", "Nora");
    private static final String CELLS = ".standings tbody :is(td, bdi)";

    private final Tally tally = new Tally();
    private final List<String> present = new ArrayList<>();

    @Test
    void aWholeNightEndsInTheStandingsWorkedOutOnPaper(Stage stage) throws Exception {
        var club = new Clubhouse(stage, "Night", MEMBERS.toArray(String[]::new));
        try (var sara = club.visitor("Sara");
                var juan = stage.visitor();
                var wall = stage.visitor()) {
            create(sara);
            wall.page.setViewportSize(1280, 720);
            wall.page.navigate(sara.page.url() + "/board");
            juan.page.navigate(wall.scan());
            juan.field("Your name").fill("Juan");
            juan.tap(juan.button("Join and enter"));
            arrives("Juan");
            assertThat(wall.find(".entrants li")).hasText(present.toArray(String[]::new));

            var first = start(sara, "Start round 1", "Round 1 of 3");
            assertThat(first).extracting(List::size).containsExactlyInAnyOrder(4, 4, 3, 3);
            findsTable(juan, first);
            juan.tap(juan.link("Go to your game"));
            enterNewcomer(sara, "Olga");
            var results = play(sara, first, name -> sixes(name, 1));
            correct(sara, results.get(0));
            results.forEach(tally::addTable);
            assertThat(wall.find(CELLS)).hasText(tally.cells());
            assertThat(juan.find(".ending")).isVisible();
            assertThat(juan.button("Rematch")).isHidden();

            var second = start(sara, "Start round 2", "Round 2 of 3");
            findsTable(juan, second);
            juan.tap(juan.link("Friday"));
            play(sara, second, name -> sixes(name, 2)).forEach(tally::addTable);
            withdraw(sara, "Hugo");

            var third = start(sara, "Start round 3", "Round 3 of 3");
            findsTable(juan, third);
            play(sara, third, name -> sixes(name, 3)).forEach(tally::addTable);
            assertThat(wall.find(CELLS)).hasText(tally.cells());

            playFinal(sara);
            assertThat(wall.find(".progress")).hasText(tally.names().get(0) + " wins!");
            assertThat(wall.find(CELLS)).hasText(tally.cells());
            assertThat(wall.find("tr:has-text('Withdrawn') bdi")).hasText("Hugo");
            assertThat(wall.sees(wall.find("tbody tr").last())).isTrue();
            assertThat(juan.find(".callout")).hasText("Your place: %d of 15.".formatted(tally.rankOf("Juan")));
            assertThat(download(sara).lines().skip(1))
                    .zipSatisfy(tally.names(), (line, name) -> assertThat(line).contains("," + name + ","));
        }
    }

    private void create(Visitor sara) {
        sara.tap(sara.link("Tournaments"));
        sara.tap(sara.link("New tournament"));
        sara.field("Name of the tournament").fill("Friday");
        sara.field("Players in the final (0 for none)").fill("4");
        for (var name : MEMBERS) {
            sara.field(name).check();
            arrives(name);
        }
        sara.tap(sara.button("Create the tournament"));
        assertThat(sara.find(".progress")).hasText("Open for entries");
    }

    private void arrives(String name) {
        tally.enter(name);
        present.add(name);
    }

    private void enterNewcomer(Visitor sara, String name) {
        sara.tap(sara.find(".desk summary"));
        sara.field("Who arrives").fill(name);
        sara.tap(sara.button("Enter the player"));
        sara.tap(sara.button("Add to the club and enter"));
        assertThat(sara.find(".standings")).containsText(name);
        arrives(name);
    }

    private void withdraw(Visitor sara, String name) {
        sara.tap(sara.find(".desk summary"));
        sara.find(".desk select").selectOption(name);
        sara.confirm("Withdraw the player");
        assertThat(sara.find("tr:has-text('Withdrawn') bdi")).hasText(name);
        present.remove(name);
        tally.withdraw(name);
    }

    /** Starts a round, and returns who sits at each table. */
    private static List<List<String>> draw(Visitor sara, String button, String round) {
        sara.tap(sara.button(button));
        assertThat(sara.find(".progress")).hasText(round);
        return sara.find(".table-card").all().stream()
                .map(card -> card.locator("bdi").allTextContents())
                .toList();
    }

    private List<List<String>> start(Visitor sara, String button, String round) {
        var tables = draw(sara, button, round);
        assertThat(tables.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(present);
        return tables;
    }

    private static void findsTable(Visitor juan, List<List<String>> tables) {
        var own = tables.stream()
                .filter(names -> names.contains("Juan"))
                .findAny()
                .orElseThrow();
        assertThat(juan.find(".your-table h2")).hasText("Table " + (tables.indexOf(own) + 1));
        assertThat(juan.find(".opponents li"))
                .hasText(own.stream().filter(name -> !name.equals("Juan")).toArray(String[]::new));
    }

    /** From 6 to 24, so that some tie. */
    private static int sixes(String name, int round) {
        return 6 * (1 + (name.charAt(0) / round + round) % 4);
    }

    /** Writes every turn of every table, and returns each table's totals. */
    private static List<Map<String, Integer>> play(
            Visitor sara, List<List<String>> tables, ToIntFunction<String> points) {
        var results = new ArrayList<Map<String, Integer>>();
        for (var table : tables) {
            choose(sara.link("Write scores: Table " + (results.size() + 1)));
            var totals = new LinkedHashMap<String, Integer>();
            while (totals.size() < table.size()) {
                var name = sara.game().at("/turn/player");
                totals.put(name, points.applyAsInt(name));
                write(sara, sara.find(".offer[aria-label*='Sixes']"), totals.get(name));
            }
            assertThat(totals).containsOnlyKeys(table);
            results.add(totals);
            choose(sara.link("Friday"));
        }
        return results;
    }

    /** The last at table 1 had five sixes after all. */
    private static void correct(Visitor sara, Map<String, Integer> totals) {
        var name = totals.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        choose(sara.link("Correct scores: Table 1"));
        sara.catchUp();
        write(sara, sara.find(".written[aria-label*='%s']".formatted(name)), 30);
        totals.put(name, 30);
        choose(sara.link("Friday"));
    }

    private void playFinal(Visitor sara) {
        var best = tally.names().stream().filter(present::contains).limit(4).toList();
        var tables = draw(sara, "Start the final", "Final");
        assertThat(tables).hasSize(1);
        assertThat(tables.get(0)).containsExactlyInAnyOrderElementsOf(best);
        // It turns their order round.
        tally.addFinal(play(sara, tables, name -> 6 * (1 + best.indexOf(name))).get(0));
    }

    private static void write(Visitor sara, Locator box, int points) {
        assertThat(box).isEnabled();
        choose(box);
        sara.find("dialog input[value='%d']".formatted(points)).press("Space");
        sara.play(() -> choose(sara.find("dialog .primary")));
    }

    /** A key is never half of a double tap, so it needs no pause. */
    private static void choose(Locator control) {
        control.press("Enter");
    }

    private static String download(Visitor sara) throws IOException {
        var file = sara.page.waitForDownload(() -> sara.tap(sara.button("Download as CSV")));
        assertThat(file.suggestedFilename()).isEqualTo("Night - Friday.csv");
        return Files.readString(file.path());
    }
}
