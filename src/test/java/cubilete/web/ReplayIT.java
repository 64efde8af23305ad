package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class ReplayIT {

    private static void slideTo(Visitor visitor, int step) {
        visitor.field("Move").fill(String.valueOf(step));
        visitor.find("[data-step='" + step + "']").waitFor();
    }

    @Test
    void generalaShowsEachDecisionsCostAndTheExpectedTotals(Stage stage) {
        var api = stage.api();
        var game = api.create("generala", "{'players': ['Sara', 'Juan'], 'order': 'asListed'}");
        api.post(game + "/roll", "{'dice': [1, 1, 1, 1, 1]}");
        api.post(game + "/undo");
        api.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}");
        api.post(game + "/roll", "{'holdFaces': [3, 3, 3, 6], 'dice': [1]}");
        api.post(game + "/score", "{'box': 'threes'}");
        api.post(game + "/resign").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            sara.page.getByText("Replay").click();
            assertThat(sara.find(".moves li")).hasCount(5);
            assertThat(sara.find(".chart li b")).hasText(new String[] {"174", "174"});
            slideTo(sara, 1);
            assertThat(sara.find(".chart li b")).hasText(new String[] {"178", "174"});
            sara.tap(sara.button("Next move"));
            assertThat(sara.find("[aria-current=true]")).containsText("−3.3 Better: Write 35 in Full");
            slideTo(sara, 3);
            assertThat(sara.find("tfoot td")).hasText(new String[] {"9", "0"});
            sara.inspect(".chart polyline");
        }
    }

    @Test
    void ocaShowsTheBoardAndTheChances(Stage stage) {
        var created = stage.api().post("/oca", "{'bots': ['easy', 'easy'], 'order': 'asListed', 'seed': 'replay'}");
        try (var sara = stage.visitor()) {
            sara.page.navigate("/#" + created.header("Location") + "/replay");
            slideTo(sara, 0);
            assertThat(sara.find(".chart polyline")).hasCount(2);
            var atStart = sara.find(".piece").first().getAttribute("style");
            slideTo(sara, sara.find(".moves li").count() - 1);
            assertThat(sara.find(".piece").first().getAttribute("style")).isNotEqualTo(atStart);
            assertThat(sara.find(".chart li:has(bdi:text-is('" + created.at("/winners/0") + "')) b"))
                    .hasText("100%");
            sara.inspect(".board");
        }
    }
}
