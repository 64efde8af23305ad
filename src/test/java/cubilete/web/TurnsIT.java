package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player has chosen or written is kept, shown as it is, and can be mended. */
@ExtendWith(Stage.Shared.class)
class TurnsIT {
    @Test
    void heldDiceStayHeldWhenAThirdPlayerResigns(Stage stage) {
        var created = stage.api()
                .post("/generala", "{'players': ['Sara', 'Juan', 'Ana'], 'access': 'seats', 'order': 'asListed'}");
        try (var sara = stage.visitor()) {
            sara.sit(created, "Sara");
            sara.play(() -> sara.tap(sara.find("#next-step")));
            sara.page.keyboard().press("1");
            sara.page.keyboard().press("4");
            assertThat(sara.find("[aria-pressed=true]")).hasCount(2);
            stage.api()
                    .as(created.at("/tokens/Ana"))
                    .post(sara.path() + "/resign")
                    .expect(200);
            sara.catchUp();
            sara.play(() -> sara.tap(sara.find("#next-step")));
            assertThat(sara.game().at("/turn/heldPositions")).isEqualTo("[0,3]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"generala", "oca"})
    void aHalfEnteredHandOutlivesAReload(String kind, Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create(kind, "{'players': ['Sara', 'Juan']}") + "/pad");
            sara.tap(sara.button("Enter a 4"));
            sara.page.reload();
            assertThat(sara.button("Remove die 1: 4")).isVisible();
        }
    }

    @Test
    void anOrganiserWritesForAllAndMovesAScoreAndTheWinnerFollows(Stage stage) {
        var club = new Clubhouse(stage, "Scorepad", "Juan", "Ana");
        try (var sara = club.visitor("Sara")) {
            sara.link("New game").click();
            sara.field("Scorepad").check();
            sara.field("Juan").check();
            sara.field("Ana").check();
            sara.tap(sara.button("Start the game"));
            assertThat(sara.find(".turn-line")).containsText("You play for them");
            sara.page.reload();
            sara.inspect(".faces");
            write(sara, "Write points in Twos", "6");
            write(sara, "Write points in Fours", "8");
            assertThat(sara.find("[role=log]")).containsText("Ana wins!");

            sara.tap(sara.button("Correct Juan’s 6 in Twos"));
            sara.find("dialog select").selectOption("sixes");
            sara.field("18").check();
            sara.inspect("dialog");
            sara.press("Correct it");
            assertThat(sara.game().at("/players/0/scores")).isEqualTo("{'sixes':18}");
            assertThat(sara.find("[role=log] p").last())
                    .hasText(Pattern.compile("moves from Twos to Sixes, for 18. Juan wins!"));
            assertThat(sara.find("[role=log]")).not().containsText("Ana wins!");
            sara.find("[role=log]").scrollIntoViewIfNeeded();
            sara.inspect("[role=log]");
        }
    }

    @Test
    void aServedScoreThatMovesStaysServed(Stage stage) {
        var game = stage.api().create("generala", "{'players': ['Sara'], 'dicePolicy': 'any'}");
        stage.api().post(game + "/score", "{'box': 'full', 'points': 35}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game + "/pad");
            sara.tap(sara.button("Correct Sara’s 35 in Full"));
            sara.find("dialog select").selectOption("poker");
            sara.press("Correct it");
            assertThat(sara.game().at("/players/0/scores")).isEqualTo("{'poker':45}");
        }
    }

    private static void write(Visitor visitor, String box, String points) {
        visitor.tap(visitor.button(box));
        visitor.field(points).check();
        visitor.press("Write it");
    }

    @Test
    void aPlayerSeesTheirOwnTimeoutsAndThatTheyAreOut(Stage stage) {
        var created = stage.api()
                .post(
                        "/oca",
                        "{'players': ['Sara', 'Juan', 'Ana'], 'access': 'seats', 'order': 'asListed', 'turnSeconds': 600, 'rules': {'preset': 'basic'}}");
        var game = created.header("Location");
        try (var sara = stage.visitor()) {
            sara.sit(created, "Sara");
            for (var warning : List.of("1 of 3", "2 of 3", "You are out")) {
                stage.expireTurn(game);
                for (var other : List.of("Juan", "Ana")) {
                    stage.api()
                            .as(created.at("/tokens/" + other))
                            .post(game + "/move")
                            .expect(200);
                }
                assertThat(sara.find(".warning")).containsText(warning);
                assertThat(sara.find(".chance-line")).containsText("%");
                assertThat(sara.sees(sara.find(".warning"))).isTrue();
                assertThat(sara.sees(sara.find(".chance-line"))).isTrue();
            }
            sara.inspect(".warning");
        }
    }

    @Test
    void aCostlyDecisionOpensTheReplayWithItsColumnAndItsRound(Stage stage) {
        var names = List.of("Ana", "Beto", "Caro", "Dani", "Eva", "Fito");
        var game = stage.api()
                .create(
                        "generala",
                        "{'players': ['" + String.join("', '", names)
                                + "'], 'order': 'asListed', 'rules': {'rounds': 2}}");
        for (var box : List.of("ones", "twos")) {
            for (var name : names) {
                boolean blunders = name.equals("Caro") && box.equals("twos");
                stage.api()
                        .post(game + "/roll", blunders ? "{'dice': [6, 6, 6, 6, 6]}" : "{'dice': [1, 1, 2, 2, 4]}")
                        .expect(200);
                stage.api().post(game + "/score", "{'box': '" + box + "'}").expect(200);
            }
        }
        try (var visitor = stage.visitor()) {
            visitor.open(game);
            var worst = visitor.find(".review a").first();
            assertThat(worst).containsText("Cross out Twos");
            worst.scrollIntoViewIfNeeded();
            visitor.inspect(".review a");
            worst.click();
            visitor.find("[data-step]").waitFor();
            assertThat(visitor.find(".place")).containsText("Round 2 of 2");
            assertThat(visitor.find(".mistake [aria-current=true]")).containsText("Caro crosses out Twos.");
            assertThat(visitor.find(".card thead")).containsText("Caro");
            visitor.inspect(".marks i");

            var link = visitor.page.url();
            visitor.tap(visitor.button("Next move"));
            assertThat(visitor.page).not().hasURL(link);
            visitor.page.reload();
            assertThat(visitor.find("[aria-current=true]")).containsText("Dani throws");
            // His hand is on the table, and his column has only what he has written.
            assertThat(visitor.find(".card thead")).containsText("Dani");
            assertThat(visitor.find(".card .offer")).hasCount(0);
            visitor.tap(visitor.button("Next mistake"));
            assertThat(visitor.find(".mistake [aria-current=true]")).containsText("Dani writes 4 in Twos.");
        }
    }
}
