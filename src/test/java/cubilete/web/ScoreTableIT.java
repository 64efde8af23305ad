package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Route;
import cubilete.platform.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The score table, the scorepad and the review. */
@ExtendWith(Stage.Shared.class)
class ScoreTableIT {

    @ParameterizedTest
    @ValueSource(ints = {4, 20})
    void everyFigureIsWholeAndEveryPlayerKnown(int count, Stage stage) {
        var names = IntStream.range(0, count)
                .mapToObj(seat -> "María José " + (char) ('A' + seat))
                .toList();
        var game = stage.api()
                .create(
                        "generala",
                        "{'order': 'asListed', 'rules': {'points': {'generala': 991}}, 'players': " + Json.write(names)
                                + "}");
        names.forEach(name -> stage.api()
                .post(game + "/score", "{'box': 'generala', 'points': 991}")
                .expect(200));
        stage.api().post(game + "/roll").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            var seen = new HashSet<Object>();
            for (var player : sara.find(".roster button").all()) {
                player.click();
                sara.find("tfoot").evaluate("totals => totals.scrollIntoView({ block: 'end' })");
                for (var cell : sara.find("thead th + th, tfoot td").all()) {
                    assertThat(sara.sees(cell)).as(cell.textContent()).isTrue();
                    assertThat(cell.evaluate("cell => cell.scrollWidth <= cell.clientWidth"))
                            .isEqualTo(true);
                }
                sara.find("thead .counter").all().forEach(counter -> seen.add(counter.getAttribute("data-tag")));
            }
            assertThat(seen).hasSize(count);
            assertThat(sara.find(".roster bdi").allTextContents()).isEqualTo(names);
            assertThat(sara.find(".roster b").allTextContents()).containsOnly("991");
        }
    }

    @Test
    void theScorepadTakesDiceOrPointsUnderHouseRulesAndCorrectsThem(Stage stage) {
        try (var table = stage.visitor()) {
            table.page.getByText("Scorepad").click();
            table.field("Player 1").fill("Sara");
            table.field("Draw the order of play").uncheck();
            table.page.getByText("House rules").click();
            table.field("Served bonus").fill("7");
            table.press("Start the game");

            List.of(3, 3, 3, 6, 6).forEach(face -> table.tap(table.button("Enter a " + face)));
            table.field("Served (first throw)").check();
            table.press("Write 37 in Full");
            table.field("Served (first throw)").check();
            table.tap(table.button("Write points in Póker"));
            assertThat(table.find("dialog label").allTextContents())
                    .containsExactly("0, crossed out", "40", "47, served");
            table.inspect("dialog");
            table.press("Write it");
            assertThat(table.find("tfoot td")).hasText(new String[] {"37", "47"});

            table.tap(table.button("Correct Sara’s 37 in Full"));
            table.field("30").press("Space");
            table.press("Correct it");
            assertThat(table.find("tfoot td")).hasText(new String[] {"30", "47"});
            assertThat(table.find(".undo-note")).containsText("Sara’s Full is corrected from 37 to 30");
            table.press("Undo");
            assertThat(table.find("tfoot td")).hasText(new String[] {"37", "47"});
        }
    }

    @Test
    void theLinkKeepsTheScorepadAndAFailedRequestLeavesEveryBoxToTap(Stage stage) {
        try (var table = stage.visitor();
                var other = stage.visitor()) {
            table.page.getByText("Scorepad").click();
            table.field("Draw the order of play").uncheck();
            table.press("Start the game");
            other.page.route("**/generala/odds?*", route -> route.fulfill(new Route.FulfillOptions().setStatus(500)));
            other.page.navigate(table.page.url());
            List.of(1, 2, 3, 4, 5)
                    .forEach(face -> other.button("Enter a " + face).click());
            other.tap(other.button("Write points in Escalera"));
            other.press("Write it");
            assertThat(table.find("tfoot td")).hasText(new String[] {"20", "0"});
        }
    }

    @Test
    void theReviewAddsUpAndBlamesNobodyForTheClock(Stage stage) {
        var created = stage.api()
                .post(
                        "/generala",
                        "{'players': ['Sara', 'Juan'], 'order': 'asListed', 'turnSeconds': 600, 'seed': 'review'}");
        var game = created.header("Location");
        stage.expireTurn(game);
        stage.api().post(game + "/score", "{'box': 'full', 'points': 30}").expect(200);
        stage.api().post(game + "/resign").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.find(".shares")).hasCount(2);
            for (var shares : sara.find(".shares").all()) {
                assertThat(shares).containsText("No decisions to judge");
                double sum = shares.locator("b").allTextContents().stream()
                        .mapToDouble(share -> Double.parseDouble(share.replace('−', '-')))
                        .sum();
                assertThat(sum)
                        .isCloseTo(
                                Double.parseDouble(
                                        shares.locator("strong").last().textContent()),
                                within(1e-9));
            }
            assertThat(sara.find(".shares").first()).containsText("Clock");
            assertThat(sara.find(".review li")).hasCount(0);
        }
    }
}
