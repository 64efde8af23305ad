package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Stage.Shared.class)
class GeneralaClientIT {

    @ParameterizedTest
    @CsvSource({"en-GB, Medium bot, Fair dice, Round 1 of 11", "es-AR, Bot medio, Dados limpios, Ronda 1 de 11"})
    void aWholeGameAgainstTheComputer(String locale, String bot, String fair, String firstRound, Stage stage) {
        try (var sara = stage.visitor(locale)) {
            sara.find(".welcome input").fill("Sara");
            sara.tap(sara.find(".home .primary").first());
            sara.catchUp();
            assertThat(sara.find(".guidance")).containsText(bot);
            while (sara.isPlaying()) {
                sara.playGeneralaTurn();
            }

            var game = sara.game();
            assertThat(sara.find(".closed")).hasCount(22);
            assertThat(sara.find("tfoot td").allTextContents()).isEqualTo(game.each("/players", "total"));
            assertThat(sara.find(".ending h2")).containsText(game.at("/winners/0"));
            assertThat(sara.find(".places li").first()).containsText(game.at("/winners/0"));
            assertThat(sara.find(".shares")).hasCount(2);
            assertThat(sara.find(".review li")).hasCount(3);
            assertThat(sara.find(".dice-check summary")).containsText(fair);
            sara.inspect(".shares");

            var first = sara.path();
            sara.tap(sara.find(".ending .primary"));
            assertThat(sara.find(".turn-line")).containsText(firstRound);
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
            sara.page.keyboard().press("Escape");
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
    void theRoundIsThatOfWhoeverPlaysWhenTheComputerGoesFirst(Stage stage) {
        var game = stage.api().create("generala", "{'bots': ['easy'], 'lobby': true, 'order': 'asListed'}");
        stage.api().post(game + "/players", "{'name': 'Sara'}");
        stage.api().post(game + "/start");
        stage.api().post(game + "/roll", "{'dice': [1, 2, 3, 4, 5]}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            sara.find(".tools select").selectOption("calm");
            sara.tap(sara.find("[aria-label^='Write 25 in Escalera']"));
            sara.find(".turn-line:has-text('Easy bot to play'):has-text('Round 2 of 11')")
                    .waitFor();
        }
    }

    @Test
    void aGameWithoutHintsFollowsItsHouseRules(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.getByText("One screen").first().click();
            sara.field("Allow hints and chances").uncheck();
            sara.page.getByText("House rules").click();
            sara.field("Throws in a turn").fill("1");
            sara.field("Five alike also make a full").check();
            sara.press("Start the game");
            sara.play(() -> sara.tap(sara.find("#next-step")));
            assertThat(sara.find(".offer")).hasCount(12);
            assertThat(sara.find(".throws i")).hasCount(1);
            assertThat(sara.find(".offer small, .failure, button:has-text('Hint')"))
                    .hasCount(0);
            assertThat(sara.game().at("/rules/fiveAlikeIsFull")).isEqualTo("true");
        }
    }

    @Test
    void theCheckOfTheDiceDoesNotVouchForAThrowThatWasUndone(Stage stage) {
        var game = stage.api().create("generala", "{'rules': {'rounds': 1}}");
        List.of("/roll", "/undo", "/roll")
                .forEach(route -> stage.api().post(game + route).expect(200));
        stage.api().post(game + "/score", "{'box': 'ones'}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            assertThat(sara.find(".dice-check summary")).hasText("The dice match the seed, but a throw was taken back");
        }
    }

    @Test
    void aThrowWhoseAnswerIsLostIsSentAgainAndPlayedOnce(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("generala", "{}"));
            var keys = new ArrayList<String>();
            sara.page.route("**/roll?*", route -> {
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
