package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class ClubStandingsIT {

    @Test
    void standingsFollowResultsByEachMeasureAndPeriod(Stage stage) {
        var club = new Clubhouse(stage, "League", "Juan", "W".repeat(40));
        try (var juan = club.visitor("Juan")) {
            juan.tap(juan.link("Standings"));
            assertThat(juan.page.getByText("No finished game counts here yet.")).isVisible();
            club.record("Juan", 2, "Sara", 1);
            club.record("Juan", 1, "Sara", 0);
            club.record("W".repeat(40), 5, "Sara", 4);
            assertThat(juan.find("td.ranks")).hasText(new String[] {"2", "1", "0"});
            juan.field("Mean").check();
            assertThat(juan.find("td.ranks")).hasText(new String[] {"30.0", "10.0", "9.0"});
            assertThat(juan.find(".mine th")).hasText("Juan");
            juan.inspect(".standings table");
            juan.field("Best").check();
            assertThat(juan.find("td.ranks")).hasText(new String[] {"30", "24", "12"});

            juan.page.getByText("Period").click();
            juan.field("Last day").fill("2020-01-01");
            assertThat(juan.page.getByText("No finished game counts here yet.")).isVisible();
            juan.field("Last day").fill("");

            var race = club.create("Sara", "oca", "'players': ['Sara', 'Juan']");
            Stream.of("Sara", "Juan")
                    .forEach(name -> club.as(name).post(race + "/move").expect(200));
            club.as("Juan").post(race + "/resign").expect(200);
            juan.field("Oca").check();
            assertThat(juan.find("tbody th")).hasText(new String[] {"Sara", "Juan"});
            assertThat(juan.field("Best")).isHidden();
            juan.field("Win rate").check();
            assertThat(juan.find("td.ranks")).hasText(new String[] {"100%", "0%"});
        }
    }

    @Test
    void skillHasItsMarginAndAMembersHistoryItsChart(Stage stage) {
        var club = new Clubhouse(stage, "Skill", "Juan");
        for (int round = 0; round < 4; round++) {
            var game = club.start("Juan", "Sara");
            club.playTurn(game, "Juan");
            club.playTurn(game, "Sara");
        }
        try (var guest = stage.visitor()) {
            guest.page.navigate("/#" + club.path + "/standings");
            guest.field("Skill").check();
            assertThat(guest.find("tr:has-text('Juan') td").nth(1)).hasText("4");
            var skill = guest.find("tr:has-text('Juan') .ranks");
            assertThat(skill).hasText(Pattern.compile("−\\d+\\.\\d ±\\d+\\.\\d"));
            guest.inspect(".standings table");

            guest.tap(guest.link("Juan"));
            assertThat(guest.find(".skill circle")).hasCount(4);
            assertThat(guest.find("figcaption")).containsText("Skill over these 4 games: −");
            assertThat(guest.find(".manage")).isHidden();
            guest.inspect(".history");
            guest.tap(guest.find(".history li a").first());
            assertThat(guest.find(".ending")).isVisible();
        }
    }

    @Test
    void longStandingsComeInPagesAndWholeAsCsvInTheLocalesForm(Stage stage) throws IOException {
        var names = IntStream.range(0, 28).mapToObj(number -> "Peña " + number).toArray(String[]::new);
        var club = new Clubhouse(stage, "Crowd", names);
        for (int first = 0; first < names.length; first += 2) {
            club.record(names[first], 2, names[first + 1], 1);
        }
        try (var british = club.visitor("Sara");
                var german = club.visitor("Sara", "de-DE")) {
            british.tap(british.link("Standings"));
            assertThat(british.find("tbody tr")).hasCount(25);
            british.tap(british.button("Show more"));
            assertThat(british.find("tbody tr")).hasCount(28);
            assertThat(british.button("Show more")).isHidden();
            assertThat(download(british))
                    .startsWith("\ufeff")
                    .hasLineCount(29)
                    .contains(",Peña 27,")
                    .doesNotContain(";");

            german.tap(german.link("Standings"));
            assertThat(download(german)).contains(";Peña 27;");
        }
    }

    private static String download(Visitor visitor) throws IOException {
        var file = visitor.page.waitForDownload(() -> visitor.tap(visitor.button("Download as CSV")));
        assertThat(file.suggestedFilename()).isEqualTo("Crowd - Generala - Wins.csv");
        return Files.readString(file.path());
    }
}
