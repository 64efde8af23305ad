package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class GeneralaClientIT {

    @Test
    void aWholeGameAgainstTheComputer(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.field("Your name").fill("Sara");
            sara.button("Play the computer").first().click();
            sara.catchUp();
            assertThat(sara.find(".guidance")).containsText("The drawn order");
            while (sara.isPlaying()) {
                sara.playGeneralaTurn();
            }

            var game = sara.game();
            assertThat(sara.find(".closed")).hasCount(22);
            assertThat(sara.find("tfoot td").allTextContents()).isEqualTo(game.each("/players", "total"));
            assertThat(sara.find(".ending h2")).containsText(game.at("/winners/0"));
            assertThat(sara.find(".shares")).hasCount(2);
            assertThat(sara.find(".review li")).hasCount(3);
            assertThat(sara.find(".dice-check summary")).containsText("Fair dice");

            var first = sara.path();
            sara.button("Rematch").click();
            assertThat(sara.find(".turn-line")).containsText("Round 1 of 11");
            assertThat(sara.path()).endsWith(stage.api().get(first).at("/rematchId"));
        }
    }

    @Test
    void keysHoldDiceAndAReloadKeepsThem(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("generala", "{}"));
            sara.play(() -> sara.page.keyboard().press("r"));
            sara.page.keyboard().press("2");
            assertThat(sara.find("[aria-pressed=true]")).hasCount(1);
            sara.page.keyboard().press("5");
            assertThat(sara.find("[aria-pressed=true]")).hasCount(2);

            sara.page.reload();
            sara.catchUp();
            sara.play(() -> sara.page.keyboard().press("r"));
            assertThat(sara.game().at("/turn/heldPositions")).isEqualTo("[1,4]");
        }
    }

    @Test
    void theCardShowsPointsAndChancesAndAHintHoldsTheDice(Stage stage) {
        var game = stage.api().create("generala", "{}");
        stage.api().post(game + "/roll", "{'dice': [6, 2, 6, 3, 6]}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.button("Write 18 in Sixes, 100% chance this turn")).isEnabled();
            sara.button("Hint").click();
            assertThat(sara.find("[aria-pressed=true]")).hasCount(3);
            assertThat(sara.button("Hold die 3: 6")).hasAttribute("aria-pressed", "true");

            sara.find("[aria-label^='Cross out Full']").click();
            assertThat(sara.find("dialog h2")).hasText("Cross out Full?");
            sara.button("Cancel").click();
            assertThat(sara.find("dialog")).hasCount(0);
            assertThat(sara.game().at("/players/0/scores")).isEqualTo("{}");
        }
    }

    @Test
    void theComputersTurnPlaysOutStepByStep(Stage stage) {
        var game = stage.api().create("generala", "{'players': ['Sara'], 'bots': ['easy'], 'order': 'asListed'}");
        stage.api().post(game + "/roll", "{'dice': [1, 2, 3, 4, 5]}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            sara.find(".tools select").selectOption("calm");
            sara.page.evaluate("""
                    const scenes = (window.scenes = new Set());
                    const boxes = () => document.querySelectorAll(".closed").length;
                    new MutationObserver(() => scenes.add(`${document.querySelector("h2").textContent}, ${boxes()} written`))
                        .observe(document.body, { subtree: true, childList: true, characterData: true });""");
            sara.write(sara.find("[aria-label^='Write 25 in Escalera']"));

            assertThat((String) sara.page.evaluate("[...scenes].join('; ')"))
                    .endsWith("Your turn, 1 written; Easy bot to play, 1 written;"
                            + " Easy bot to play, 2 written; Your turn, 2 written");
        }
    }

    @Test
    void theScorepadTakesDiceOrPointsUnderHouseRulesAndUndoes(Stage stage) {
        try (var table = stage.visitor()) {
            table.page.getByText("Scorepad").click();
            table.field("Player 1").fill("Sara");
            table.field("Draw the order of play").uncheck();
            table.page.getByText("House rules").click();
            table.field("Served bonus").fill("7");
            table.press("Start the game");

            List.of(3, 3, 3, 6, 6)
                    .forEach(face -> table.button("Enter a " + face).click());
            table.field("Served (first throw)").check();
            table.button("Write 30 in Full, plus the served bonus").click();
            assertThat(table.find("tfoot td")).hasText(new String[] {"37", "0"});

            table.button("Write points in Fours").click();
            table.find("dialog input").fill("13");
            table.button("Write it").click();
            assertThat(table.find("[role=alert]")).hasText("That box cannot hold those points.");
            table.button("Write points in Fours").click();
            table.find("dialog input").fill("12");
            table.press("Write it");
            assertThat(table.find("tfoot td")).hasText(new String[] {"37", "12"});

            table.press("Undo");
            assertThat(table.find("tfoot td")).hasText(new String[] {"37", "0"});
        }
    }

    @Test
    void aThrowWhoseAnswerIsLostIsSentAgainAndPlayedOnce(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("generala", "{}"));
            var keys = new ArrayList<String>();
            sara.page.route("**/roll", route -> {
                keys.add(route.request().headerValue("Idempotency-Key"));
                var answer = route.fetch();
                switch (keys.size()) {
                    case 1 -> route.abort();
                    case 2 -> route.fulfill(new Route.FulfillOptions().setStatus(503));
                    default -> route.fulfill(new Route.FulfillOptions().setResponse(answer));
                }
            });
            sara.find("#next-step").click();

            assertThat(sara.find("[data-settled] .offer")).hasCount(12);
            assertThat(keys).hasSize(3).containsOnly(keys.get(0));
            assertThat(sara.game().at("/turn/rollsLeft")).isEqualTo("2");
            assertThat(sara.find("[role=alert]")).hasCount(0);
        }
    }

    @Test
    void theCheckOfTheDiceNoticesAThrowThatTheSeedDidNotGive(Stage stage) {
        var game = stage.api().create("generala", "{'players': ['A', 'B', 'C', 'D', 'E'], 'rules': {'rounds': 1}}");
        for (int turn = 0; turn < 5; turn++) {
            stage.api().post(game + "/roll").expect(200);
            stage.api().post(game + "/score", "{'box': 'ones'}").expect(200);
        }
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.find(".dice-check summary")).hasText("Fair dice: this browser checked all 5 throws");

            sara.page.route("**/events?*", route -> {
                var altered = route.fetch().text().replaceFirst("\"thrown\":\\[\\d", "\"thrown\":[7");
                route.fulfill(new Route.FulfillOptions().setBody(altered));
            });
            sara.page.reload();
            assertThat(sara.find(".dice-check summary")).hasText("The dice do not match the seed");
        }
    }
}
