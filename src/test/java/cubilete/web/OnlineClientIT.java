package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class OnlineClientIT {

    private static final String MARKUP = "<img src=x onerror=alert(1)><b>J</b>";

    @Test
    void twoBrowsersPlayAGameThroughAReloadWhileAThirdWatches(Stage stage) {
        try (var sara = stage.visitor();
                var juan = stage.visitor();
                var watcher = stage.visitor()) {
            var link = invite(sara, juan);
            sara.press("Start the game");
            watcher.page.navigate(link);
            assertThat(watcher.find(".turn-line")).containsText("Watching");
            assertThat(watcher.find("#next-step")).isDisabled();
            assertThat(juan.find(".turn-line h2")).hasText("Sara to play");
            assertThat(juan.find("[role=timer]")).containsText(":");

            for (int round = 1; round <= 4; round++) {
                sara.catchUp();
                sara.playGeneralaTurn();
                if (round == 2) {
                    juan.page.reload();
                }
                juan.catchUp();
                juan.playGeneralaTurn();
            }

            var totals = sara.game().each("/players", "total").toArray(String[]::new);
            for (var visitor : new Visitor[] {sara, juan, watcher}) {
                assertThat(visitor.find(".dice-check summary")).containsText("Fair dice");
                assertThat(visitor.find("tfoot td")).hasText(totals);
                assertThat(visitor.find("thead .name")).hasText(new String[] {"Sara", MARKUP});
                assertThat(visitor.find("main img")).hasCount(0);
                assertThat(visitor.page.url()).isEqualTo(link);
            }

            juan.button("Rematch").click();
            sara.button("Join the rematch").click();
            assertThat(sara.find(".turn-line h2")).hasText("Your turn");
            sara.playGeneralaTurn();
            assertThat(juan.find(".turn-line h2")).hasText("Your turn");
        }
    }

    @Test
    void aRefusedStreamIsOpenedAgainAndMissesNothing(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara', 'Juan']}");
        try (var watcher = stage.visitor()) {
            watcher.page.route("**/stream?*", route -> route.fulfill(new Route.FulfillOptions().setStatus(503)));
            watcher.open(game);
            assertThat(watcher.find(".cut-off")).containsText("The connection is lost");
            stage.api().post(game + "/move", "{'dice': [1, 2]}").expect(200);

            watcher.page.unrouteAll();
            assertThat(watcher.find(".cut-off")).isEmpty();
            stage.api().post(game + "/move", "{'dice': [2, 2]}").expect(200);
            assertThat(watcher.find(".racers li small")).hasText(new String[] {"Square 3", "Square 4"});
            assertThat(watcher.find("[role=log] p")).hasCount(5);

            stage.api().delete(game).expect(204);
            assertThat(watcher.find("[role=status]")).containsText("There is no such game");
        }
    }

    /** Sara makes a table of four rounds, and Juan joins it by its link. */
    private static String invite(Visitor sara, Visitor juan) {
        sara.page.getByText("Online table").first().click();
        sara.field("Draw the order of play").uncheck();
        sara.field("Your name").fill("Sara");
        sara.page.getByText("House rules").click();
        sara.field("Rounds").fill("4");
        sara.press("Make the table");
        var link = sara.field("Send this link to the others").inputValue();
        assertThat(link).endsWith("/#/generala/" + sara.game().at("/id"));

        juan.page.navigate(link);
        juan.catchUp();
        juan.field("Your name").fill("SARA");
        juan.button("Join").click();
        assertThat(juan.find("[role=alert]")).hasText("Someone at the table already has that name.");
        juan.field("Your name").fill(MARKUP);
        juan.press("Join");
        assertThat(sara.find(".list .name")).hasText(new String[] {"Sara", MARKUP});
        return link;
    }
}
