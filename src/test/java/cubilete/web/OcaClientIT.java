package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class OcaClientIT {

    @Test
    void aWholeGameAgainstTheComputer(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.button("Play the computer").last().click();
            sara.catchUp();
            assertThat(sara.find(".cell")).hasCount(63);
            assertThat(sara.find(".cell.goose")).hasCount(13);
            assertThat(sara.find(".racers .meter")).hasCount(2);
            while (sara.isPlaying()) {
                sara.press("Throw");
            }

            var winner = sara.game().at("/winners/0");
            assertThat(sara.find(".ending h2")).hasText(winner + " wins!");
            assertThat(sara.find(".racers li:has-text('" + winner + "') small")).hasText("Square 63");
            assertThat(sara.find(".dice-check summary")).containsText("Fair dice");
        }
    }

    @Test
    void commandsMoveThePiecesAndTheCommentaryTellsIt(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara'], 'lobby': true}");
        stage.api().post(game + "/players", "{'name': 'Juan', 'position': 60}").expect(200);
        try (var table = stage.visitor()) {
            table.open(game);
            table.press("Start the game");
            type(table, "move Sara 4, 2");
            assertThat(table.find("[role=log] p").allTextContents())
                    .endsWith("Sara moves to 6 (The Bridge).", "Sara jumps to 12.");
            type(table, "move Juan 3, 2");
            assertThat(table.find("[role=log]")).containsText("Juan bounces back to 61.");
            assertThat(table.find(".racers li small").allTextContents()).containsExactly("Square 12", "Square 61");

            type(table, "move Ana");
            assertThat(table.find("output")).hasText("Nobody with that name is playing.");
            table.field("Type a command").fill("fly Sara");
            table.button("Send").click();
            assertThat(table.find("[role=alert]")).containsText("That cannot be played.");
        }
    }

    @Test
    void aBoardOfOnesOwnIsDrawnFromItsRules(Stage stage) {
        var game = stage.api()
                .create(
                        "oca",
                        "{'players': ['Sara'], 'rules': {'squares':"
                                + " [{'square': 10, 'name': '<b>Ladder</b>', 'effect': 'jump', 'to': 40}]}}");
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.find(".cell:has(.picture) title")).hasText("10 (<b>Ladder</b>)");
            assertThat(sara.find(".legend li")).containsText("10→40");
        }
    }

    private static void type(Visitor visitor, String command) {
        visitor.field("Type a command").fill(command);
        visitor.press("Send");
    }
}
