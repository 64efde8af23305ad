package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.time.Year;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The set-up form and the home page. */
@ExtendWith(Stage.Shared.class)
class StartPagesIT {

    private static void assertFault(Visitor visitor, String field, String sentence) {
        visitor.tap(visitor.find("form .primary"));
        assertThat(visitor.find("[role=alert]")).hasText(sentence);
        assertThat(visitor.find("[name='" + field + "']")).isFocused();
        assertThat(visitor.sees(visitor.find("[role=alert]"))).as(sentence).isTrue();
    }

    @Test
    void aFaultIsToldAtItsFieldAndInView(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.getByText("One screen").first().click();
            var panel = sara.page.getByText("House rules");
            panel.click();
            var boxes = sara.find("[name='rules.boxes'] input").all();
            boxes.forEach(Locator::uncheck);
            assertFault(sara, "rules.boxes", "Tick at least one box.");

            boxes.subList(0, 3).forEach(Locator::check);
            sara.field("Rounds").fill("5");
            panel.click();
            assertFault(sara, "rules.rounds", "Enter a whole number from 1 to 3.");

            sara.field("Rounds").fill("3");
            sara.field("Player 1").fill("Ana");
            sara.field("Player 2").fill("ANA");
            assertFault(sara, "players[1]", "Someone at the table already has that name.");
        }
    }

    @Test
    void nothingTypedIsLostToAnotherPresetOrToBack(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.getByText("One screen").first().click();
            sara.field("Player 2").fill("Juan");
            sara.page.getByText("House rules").click();
            sara.field("Served bonus").fill("9");
            sara.find("select").first().selectOption("traditional");
            sara.press("Start the game");
            assertThat(List.of(sara.game().at("/rules/preset"), sara.game().at("/rules/servedBonus")))
                    .containsExactly("traditional", "9");
            sara.page.goBack();
            assertThat(sara.field("Player 2")).hasValue("Juan");
            assertThat(sara.field("Served bonus")).hasValue("9");
        }
    }

    @Test
    void ocasFormOffersItsVariantsAndTheBoardFollows(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.getByText("One screen").last().click();
            sara.page.getByText("House rules").click();
            sara.field("Last square").fill("50");
            sara.field("Only an exact throw reaches the last square").uncheck();
            sara.field("The Maze (42)").fill("2");
            sara.press("Start the game");
            assertThat(sara.find(".cell")).hasCount(50);
            assertThat(sara.find(".legend")).containsText("Reach 50 to win");
            assertThat(sara.find(".legend")).containsText("The Maze. Go back. Miss 2 turns.");
        }
    }

    @Test
    void homeListsEveryGamePlayedAsItStandsNow(Stage stage) {
        var api = stage.api();
        var games = Stream.generate(
                        () -> api.create("oca", "{'players': ['Sara', 'Juan'], 'rules': {'preset': 'basic'}}"))
                .limit(9)
                .toList();
        try (var sara = stage.visitor()) {
            for (var game : games.subList(0, 8)) {
                sara.open(game);
                sara.play(() -> sara.type("move Sara 2, 3"));
            }
            sara.open(games.get(8));
            sara.page.navigate("/#/oca/new/local");
            api.post(games.get(0) + "/resign").expect(200);
            api.delete(games.get(1)).expect(204);
            sara.page.navigate("/#/");
            assertThat(sara.find(".own li")).hasCount(3);
            assertThat(sara.sees(sara.find(".own li").last())).isTrue();
            sara.tap(sara.button("Show all 7"));
            assertThat(sara.find(".own li")).hasCount(7);
            var last = sara.find(".own li").last();
            assertThat(last).containsText("Sara wins!");
            assertThat(last).containsText("Sara 5 · Juan 0");
            assertThat(last).containsText(String.valueOf(Year.now(ZoneId.systemDefault())));

            sara.tap(last.locator("button"));
            sara.tap(sara.button("Remove it"));
            assertThat(sara.find(".own li")).hasCount(6);
            api.create("oca", "{'players': ['A latecomer'], 'public': true}");
            assertThat(sara.find(".games:has-text('Open tables')")).containsText("A latecomer");
        }
    }
}
