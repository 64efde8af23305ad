package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Leaving a tournament and coming back, and what its board says of that. */
@ExtendWith(Stage.Shared.class)
class WithdrawalsIT {
    private static String start(Clubhouse club, String fields, String... players) {
        var cup = club.as("Sara")
                .post(
                        club.path + "/tournaments",
                        "{'name': 'Copa', 'dicePolicy': 'any', 'players': ['%s'], %s}"
                                .formatted(String.join("', '", players), fields))
                .expect(201)
                .header("Location");
        club.as("Sara").post(cup + "/next").expect(200);
        return cup;
    }

    private static void enter(Visitor organiser, String name) {
        organiser.field("Who arrives").fill(name);
        organiser.tap(organiser.button("Enter the player"));
    }

    @Test
    void whoIsWithdrawnInTheLastRoundComesBackForTheFinalButNotToTheirTable(Stage stage) {
        var players = new String[] {"Tomás", "Ana", "Beto", "Caro"};
        var club = new Clubhouse(stage, "Back", players);
        var cup = start(club, "'rounds': 1, 'finalists': 2", players);
        club.as("Sara").post(cup + "/withdraw", "{'player': 'Tomás'}").expect(200);
        try (var sara = club.visitor("Sara");
                var tomas = club.visitor("Tomás")) {
            sara.page.navigate("/#" + cup);
            sara.find(".desk summary").click();
            enter(sara, "Tomas");
            sara.inspect("dialog:has-text('Nobody in the club is called Tomas')");
            sara.tap(sara.button("Enter Tomás"));
            assertThat(sara.find(".desk .done")).hasText("Tomás is entered.");
            assertThat(sara.find(".table-card .resigned")).containsText("Tomás");
            sara.inspect(".table-card");

            tomas.page.navigate("/#" + cup);
            assertThat(tomas.find(".tournament .callout")).hasText("The best 2 play the final.");
            assertThat(tomas.link("Go to your game")).hasCount(0);
        }
    }

    @Test
    void aWithdrawalThatEndsTheTournamentSaysSoAndCanBeTakenBack(Stage stage) {
        var club = new Clubhouse(stage, "Ends", "Ana", "Beto");
        var cup = start(club, "'rounds': 3", "Ana", "Beto");
        try (var sara = club.visitor("Sara")) {
            sara.page.navigate("/#" + cup);
            sara.find(".desk summary").click();
            sara.page.getByLabel("Who leaves").selectOption("Beto");
            sara.tap(sara.button("Withdraw the player"));
            sara.inspect("dialog:has-text('This ends the tournament')");
            sara.tap(sara.button("Withdraw"));
            assertThat(sara.find(".progress")).hasText("Ana wins!");
            enter(sara, "Beto");
            assertThat(sara.button("Start round 2")).isVisible();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"generala", "oca"})
    void whoIsEnteredAfterTheLastGameIsToldHowItGoesOn(String game, Stage stage) {
        var club = new Clubhouse(stage, "Late", "Ana", "Beto");
        var cup = start(club, "'rounds': 1, 'game': '" + game + "'", "Ana", "Beto");
        club.as("Beto").post(cup + "/withdraw").expect(200);
        try (var sara = club.visitor("Sara");
                var beto = club.visitor("Beto")) {
            beto.page.navigate("/#" + cup);
            assertThat(beto.find(".tournament .callout")).hasText("Your place: 2 of 2.");
            sara.page.navigate("/#" + cup);
            sara.find(".desk summary").click();
            enter(sara, "Beto");
            assertThat(sara.find(".standings .tag")).hasCount(0);
            assertThat(sara.find(".desk .done")).containsText("open it below and tap Undo");
            sara.find(".table-card a").click();
            sara.press("Undo");
            assertThat(beto.link("Go to your game")).isVisible();
        }
    }

    @Test
    void theBoardMarksFinalistsAndATieForTheLastSeat(Stage stage) {
        var players = new String[] {"Ana", "Beto", "Caro", "Dani"};
        var club = new Clubhouse(stage, "Tie", players);
        var cup = start(club, "'rounds': 1, 'finalists': 2", players);
        var game = "/generala/" + stage.api().get(cup).at("/schedule/0/tables/0/gameId");
        var points = Map.of("Ana", 30, "Beto", 12, "Caro", 12, "Dani", 6);
        for (int turn = 0; turn < players.length; turn++) {
            var player = stage.api().get(game).at("/turn/player");
            club.as(player)
                    .post(game + "/score", "{'box': 'sixes', 'points': " + points.get(player) + "}")
                    .expect(200);
        }
        club.as("Sara").post(cup + "/next").expect(200);
        try (var board = stage.visitor()) {
            board.page.navigate("/#" + cup + "/board");
            assertThat(board.find(".standings .who"))
                    .hasText(new String[] {"AnaFinalist", "BetoFinalistTie", "CaroTie", "Dani"});
            board.inspect(".tie-note");

            board.page.setViewportSize(1280, 720);
            board.tap(board.button("Español"));
            assertThat(board.find(".standings .who").nth(1)).containsText("Finalista");
            assertThat(board.find(".standings bdi")
                            .evaluateAll("names => names.some(name => name.scrollWidth > name.clientWidth)"))
                    .as("a name is cut")
                    .isEqualTo(false);

            club.as("Sara").post(cup + "/withdraw", "{'player': 'Beto'}").expect(200);
            assertThat(board.find(".progress")).containsText("Ana");
            assertThat(board.find(".tie-note")).hasCount(0);
        }
    }

    @Test
    void theBoardOfSeventyCanBeReadFromTheBack(Stage stage) {
        var players = IntStream.rangeClosed(1, 70)
                .mapToObj(number -> "María Fernández " + number)
                .toArray(String[]::new);
        var club = new Clubhouse(stage, "Seventy");
        club.as("Sara")
                .post(club.path + "/roster", "{'names': ['" + String.join("', '", players) + "']}")
                .expect(200);
        var cup = start(club, "'rounds': 1", players);
        club.as("Sara")
                .post(
                        cup + "/withdraw",
                        "{'player': '" + stage.api().get(cup).at("/schedule/0/tables/0/players/1") + "'}")
                .expect(200);
        try (var board = stage.visitor()) {
            board.page.setViewportSize(1280, 720);
            board.page.navigate("/#" + cup + "/board");
            assertThat(board.find(".table-card .resigned")).containsText("Resigned");

            var smallest = board.page.evaluate("""
    Math.min(...[...document.querySelectorAll(".projector *")].map(each => parseFloat(getComputedStyle(each).fontSize)))""");
            assertThat(((Number) smallest).doubleValue()).isGreaterThanOrEqualTo(16);
        }
    }
}
