package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A request for a rematch or a game always gets to its answer, and the answer back. */
@ExtendWith(Stage.Shared.class)
class RematchIT {
    private static Exchange finished(Stage stage) {
        var created = stage.api().post("/generala", "{'players': ['Sara', 'Juan'], 'access': 'seats'}");
        stage.api()
                .as(created.at("/tokens/Juan"))
                .post(created.header("Location") + "/resign")
                .expect(200);
        return created;
    }

    @Test
    void aDeclineIsToldAndEitherMayAskAgain(Stage stage) {
        var created = finished(stage);
        var old = created.header("Location");
        try (var sara = stage.visitor();
                var juan = stage.visitor()) {
            sara.sit(created, "Sara");
            juan.sit(created, "Juan");
            sara.tap(sara.button("Rematch"));
            assertThat(juan.find(".ending")).containsText("Sara asks for a rematch.");
            juan.inspect(".ending .news");
            sara.find(".lobby").waitFor();
            var declined = sara.path();
            sara.open(old);
            sara.tap(sara.button("Go to the rematch"));

            juan.tap(juan.button("Decline"));
            assertThat(sara.find(".lobby")).containsText("Juan declined.");
            sara.inspect(".lobby .callout");
            assertThat(juan.button("Rematch")).isVisible();
            sara.open(old);
            assertThat(sara.find(".ending")).containsText("The rematch was declined.");
            sara.inspect(".ending .news");

            // The old game's stream ended with the first request.
            sara.tap(sara.button("Rematch"));
            juan.tap(juan.button("Accept the rematch"));
            juan.find(".tray").waitFor();
            sara.find(".tray").waitFor();
            assertThat(sara.path()).isEqualTo(juan.path());
            stage.api().get(declined).refused(404, "game-not-found");
        }
    }

    @Test
    void aRequestReachesTheHomePageAndIsTakenBackThere(Stage stage) {
        var created = finished(stage);
        var sara = stage.api().as(created.at("/tokens/Sara"));
        try (var juan = stage.visitor()) {
            juan.sit(created, "Juan");
            juan.find(".brand").click();
            var next = sara.post(created.header("Location") + "/rematch", "{'lobby': true}")
                    .header("Location");
            var request = juan.find(".own li:has-text('Sara asks for a rematch.')");
            request.waitFor();
            assertThat(juan.sees(request)).isTrue();
            juan.inspect(".own");
            request.locator("a").click();
            juan.button("Accept").waitFor();

            sara.post(next + "/resign").expect(200);
            assertThat(juan.find(".lobby")).containsText("has left, so it will not be played");
            assertThat(juan.button("Accept")).hasCount(0);
            juan.open(created.header("Location"));
            assertThat(juan.find(".ending")).containsText("The rematch was called off.");
            juan.tap(juan.button("Rematch"));
            assertThat(juan.find(".seats li")).containsText(new String[] {"Juan", "Sara"});
        }
    }

    @Test
    void whoWaitsAtADeclinedRematchHearsOfTheNextRequest(Stage stage) {
        var created = finished(stage);
        var juan = stage.api().as(created.at("/tokens/Juan"));
        try (var sara = stage.visitor()) {
            sara.sit(created, "Sara");
            sara.tap(sara.button("Rematch"));
            sara.find(".lobby").waitFor();
            var declined = sara.path();
            juan.post(declined + "/resign").expect(200);
            var next = juan.post(created.header("Location") + "/rematch", "{'lobby': true}")
                    .header("Location");

            sara.inspect(".lobby .callout:has-text('Juan asks for a rematch.')");
            assertThat(sara.button("Close the table")).hasCount(0);
            sara.tap(sara.button("Go to the rematch"));
            sara.tap(sara.button("Accept"));
            sara.find(".tray").waitFor();
            assertThat(sara.path()).isEqualTo(next);
            stage.api().get(declined).refused(404, "game-not-found");
        }
    }

    @Test
    void aRequestThatIsCalledOffLeavesTheHomePage(Stage stage) {
        var created = finished(stage);
        try (var sara = stage.visitor();
                var juan = stage.visitor()) {
            juan.sit(created, "Juan");
            sara.sit(created, "Sara");
            sara.tap(sara.button("Rematch"));
            sara.find(".lobby").waitFor();
            juan.find(".brand").click();
            assertThat(juan.find(".own li")).hasCount(2);

            sara.tap(sara.button("Leave the table"));
            sara.inspect("dialog:has-text('Call the game off?')");
            sara.tap(sara.button("Call it off"));
            assertThat(juan.find(".own li")).hasCount(1);
        }
    }

    @Test
    void atOneScreenThereIsNothingToAccept(Stage stage) {
        var old = stage.api().create("oca", "{'players': ['Sara', 'Juan']}");
        stage.api().post(old + "/resign", "{'player': 'Juan'}").expect(200);
        var next = stage.api().post(old + "/rematch").header("Location");
        try (var table = stage.visitor()) {
            table.open(old);
            assertThat(table.button("Go to the rematch")).isVisible();
            stage.api().delete(next).expect(204);
            table.page.reload();
            table.tap(table.button("Rematch"));
            table.find(".cup").waitFor();
        }
    }

    @Test
    void aClubsHostIsToldOfADeclineAndNobodyIsOfferedTheTable(Stage stage) {
        var club = new Clubhouse(stage, "Declining", "Juan", "Ana");
        var game = club.create("Sara", "oca", "'invite': ['Juan']");
        try (var sara = club.visitor("Sara");
                var ana = club.visitor("Ana")) {
            assertThat(sara.find(".others")).containsText("Waiting for Juan");
            club.as("Juan").post(game + "/resign").expect(200);
            assertThat(sara.find(".due")).containsText("declined");
            sara.inspect(".declined");
            assertThat(ana.find(".all")).containsText("Declined");
            assertThat(ana.find(".open-tables")).hasCount(0);
            sara.find(".declined a").click();
            assertThat(sara.find(".lobby")).containsText("Juan declined.");
            sara.tap(sara.button("Close the table"));
            assertThat(sara.find(".due")).hasText("Nothing waits for you.");
            stage.api().get(game).refused(404, "game-not-found");
        }
    }
}
