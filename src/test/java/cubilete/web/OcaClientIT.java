package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Stage.Shared.class)
class OcaClientIT {

    @ParameterizedTest
    @CsvSource({"en-GB, Throw, Square 63, Fair dice", "es-AR, Tirar, Casilla 63, Dados limpios"})
    void aWholeGameAgainstTheComputer(String locale, String roll, String goal, String fair, Stage stage) {
        try (var sara = stage.visitor(locale)) {
            sara.tap(sara.find(".home .primary").last());
            sara.catchUp();
            assertThat(sara.find(".cell")).hasCount(63);
            assertThat(sara.find(".cell.goose")).hasCount(13);
            assertThat(sara.find(".racers .meter")).hasCount(2);
            sara.press(roll);
            while (sara.isPlaying()) {
                sara.play(() -> sara.page.keyboard().press("r"));
            }

            var winner = sara.game().at("/winners/0");
            assertThat(sara.find(".ending h2")).containsText(winner);
            assertThat(sara.find(".places li").first()).containsText(winner + goal);
            assertThat(sara.find(".dice-check summary")).containsText(fair);
            sara.inspect(".places");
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
            assertThat(table.find("output")).hasText("Ana: unknown player");
            assertThat(table.field("Type a command")).hasValue("move Ana");
            table.type("fly Sara");
            assertThat(table.find("output")).containsText("“fly Sara” cannot be played. Send one command, such as");
            assertThat(table.field("Type a command")).hasValue("fly Sara");
            assertThat(table.find("[role=alert]")).hasCount(0);

            type(table, "move Juan 1, 1");
            assertThat(table.find("output")).containsText("Juan Wins!!");
            table.press("Undo");
            assertThat(table.find("output")).isEmpty();
        }
    }

    @Test
    void anEmptyTableTakesCommandsAndUndoSaysWhatItTakesBack(Stage stage) {
        try (var table = stage.visitor()) {
            table.open(stage.api().create("oca", "{}"));
            type(table, "add player Sara");
            type(table, "move Sara 1, 2");
            assertThat(table.find("output")).hasText("Sara rolls 1, 2. Sara moves from Start to 3");
            type(table, "add player Juan, Ana");
            assertThat(table.find("output")).containsText("is one player");
            assertThat(table.find(".undo-note")).containsText("Sara throws");
        }
    }

    @Test
    void aCrowdCanBeToldApartAndItsPlaybackSkipped(Stage stage) {
        var traps = "{'squares': [{'square': 3, 'effect': 'trap'}, {'square': 40, 'effect': 'jump', 'to': 9}]}";
        var game = stage.api()
                .create(
                        "oca",
                        "{'players': ['Ana', 'Andrés', 'Ada', 'Abel', 'Alba', 'Aldo', 'Alma', 'Ariel'], 'rules': "
                                + traps + "}");
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.find(".piece text").allTextContents()).hasSize(8).doesNotHaveDuplicates();
            assertThat(sara.find(".piece circle:not(.halo)").evaluateAll("""
                    discs => discs.map(disc => disc.getBoundingClientRect()).every((one, at, all) => all.slice(at + 1)
                      .every(other => Math.hypot(one.x - other.x, one.y - other.y) >= 0.9 * one.width))""")).isEqualTo(true);
            assertThat(sara.find(".cell.setback title")).hasText("40");
            assertThat(sara.find(".meter")).hasCount(8);

            sara.find(".tools select").selectOption("calm");
            var round = Stream.of("Andrés", "Ada", "Abel", "Alba", "Aldo", "Alma", "Ariel")
                    .map(name -> "move " + name + " 2, 2\n");
            stage.api()
                    .commands(game, "move Ana 1, 2\n" + round.collect(joining()).repeat(9))
                    .expect(200);
            sara.find(".oca:has(.skip):not(:has(.meter)) .racers li:has-text('trapped')")
                    .waitFor();
            sara.find(".skip").dispatchEvent("click");
            var shown = sara.find("[role=log] p");
            sara.catchUp();
            assertThat(shown.last()).hasText("Ana misses a turn on 3.");
        }
    }

    @Test
    void theCommentaryIsInViewEitherWayUpAndReachesBackToTheStart(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        stage.api().commands(game, "move Sara 2, 2\n".repeat(100)).expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            for (var size : List.of(List.of(360, 740), List.of(740, 360))) {
                sara.page.setViewportSize(size.get(0), size.get(1));
                sara.page.reload();
                sara.catchUp();
                assertThat(List.of(
                                sara.find(".board"),
                                sara.button("Throw"),
                                sara.find("[role=log] p").last()))
                        .allMatch(sara::sees);
            }
            sara.tap(sara.button("Show earlier moves"));
            assertThat(sara.find("[role=log] p").first()).hasText("The game begins.");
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
        visitor.play(() -> visitor.type(command));
    }

    @Test
    void fromTheSquareOfOneDieThePadTakesOne(Stage stage) {
        var game = stage.api().create("oca", "{'rules': {'preset': 'basic', 'oneDieFrom': 60}}");
        stage.api().post(game + "/players", "{'name': 'Sara', 'position': 60}").expect(200);
        stage.api().post(game + "/start").expect(200);
        try (var sara = stage.visitor()) {
            sara.page.navigate("/#" + game + "/pad");
            assertThat(sara.find(".cell.one-die")).hasCount(3);
            sara.tap(sara.find(".faces button").nth(2));
            sara.press("Move");

            assertThat(sara.game().at("/winners")).isEqualTo("['Sara']");
        }
    }
}
