package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.TestDatabase;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No seat is made twice, taken by mistake, or left behind. */
@ExtendWith(Stage.Shared.class)
class SeatsIT {
    /** Ends the client's retries at once, as their last failure would. With {@code lands} the service gets the request. */
    private static void failOnce(Visitor visitor, String route, boolean lands, Runnable gesture) {
        var pattern = Pattern.compile(route + "\\?lang");
        visitor.page.evaluate(
                "() => { const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, [300, 600, 1200, 2400, 4800, 9600].includes(ms) ? 0 : ms); }");
        visitor.page.route(pattern, request -> {
            if (lands) {
                request.fetch();
            }
            request.abort();
        });
        gesture.run();
        assertThat(visitor.find("[role=alert]")).containsText("cannot be reached");
        visitor.page.unroute(pattern);
    }

    @Test
    void aTableWhoseAnswerWasLostIsMadeOnce(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.navigate("/#/oca/new/online");
            sara.field("Your name").fill("Only Once");
            sara.page.getByLabel("Clock").first().selectOption("604800");
            sara.field("Let anyone find this table (always with a clock)").check();
            failOnce(sara, "/oca", true, () -> sara.tap(sara.button("Make the table")));
            sara.page.reload();
            sara.tap(sara.button("Make the table"));
            assertThat(sara.find(".lobby")).containsText("7 days a turn");
            assertThat(stage.api().get("/oca?limit=100").each("/games", "host")).containsOnlyOnce("Only Once");

            var game = sara.path();
            sara.tap(sara.button("Leave the table"));
            sara.inspect("dialog:has-text('Delete the table?')");
            sara.tap(sara.button("Leave and delete it"));
            sara.find(".home").waitFor();
            stage.api().get(game).refused(404, "game-not-found");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTableIsMadeOnceUnderTheCorrectedName(boolean lands, Stage stage) {
        try (var zed = stage.visitor()) {
            zed.page.navigate("/#/oca/new/online");
            zed.field("Your name").fill("Zef " + lands);
            zed.field("Let anyone find this table (always with a clock)").check();
            failOnce(zed, "/oca", lands, () -> zed.tap(zed.button("Make the table")));
            zed.page.reload();
            zed.field("Your name").fill("Zed " + lands);
            zed.tap(zed.button("Make the table"));
            zed.find(".lobby").waitFor();
            assertThat(stage.api().get("/oca?limit=100").each("/games", "host"))
                    .containsOnlyOnce("Zed " + lands)
                    .doesNotContain("Zef " + lands);
            zed.find(".brand").click();
            assertThat(zed.find(".own li")).hasCount(1);
        }
    }

    @Test
    void aJoinThatFailedIsNotSentByItselfAndTakesTheCorrectedName(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara'], 'access': 'seats', 'lobby': true}");
        try (var juan = stage.visitor()) {
            juan.open(game);
            juan.field("Your name").fill("Jaun");
            failOnce(juan, "/players", false, () -> juan.tap(juan.button("Join")));
            juan.page.reload();
            juan.catchUp();
            assertThat(juan.game().each("/players", "name")).containsExactly("Sara");
            juan.field("Your name").fill("Juan");
            juan.press("Join");
            assertThat(juan.game().each("/players", "name")).containsExactly("Sara", "Juan");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClubGetsOneMemberUnderTheCorrectedName(boolean lands, Stage stage) {
        var club = new Clubhouse(stage, "Typos");
        try (var juan = stage.visitor()) {
            juan.page.navigate("/#" + club.path);
            juan.field("Your name").fill("Jaun");
            failOnce(juan, "/members", lands, () -> juan.tap(juan.button("Join the club")));
            juan.field("Your name").fill("Juan");
            juan.tap(juan.button("Join the club"));
            juan.link("New game").waitFor();
            assertThat(stage.api().get(club.path + "/members").each("/members", "name"))
                    .containsExactly("Sara", "Juan");
        }
    }

    @Test
    void aGuestStartsAPublicTableWhoseHostHasGone(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Gone'], 'public': true}");
        try (var juan = stage.visitor()) {
            juan.open(game);
            juan.field("Your name").fill("Juan");
            juan.press("Join");
            juan.find(".lobby p:has-text('you can start it in')").scrollIntoViewIfNeeded();
            juan.inspect(".lobby");
            TestDatabase.execute(
                    stage.database,
                    "update games set changed_at = changed_at - interval '62 seconds' where id = '" + Api.idOf(game)
                            + "'");
            juan.page.reload();
            juan.press("Start the game");
            assertThat(juan.isPlaying()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGameThatIsRemovedFromTheListGivesUpItsSeat(boolean waits, Stage stage) {
        var created =
                stage.api().post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats', 'lobby': " + waits + "}");
        try (var sara = stage.visitor()) {
            sara.sit(created, "Sara");
            sara.find(".brand").click();
            sara.tap(sara.find(".own li button"));
            sara.inspect("dialog");
            sara.tap(sara.button("Leave and remove it"));
            assertThat(sara.find(".own")).hasCount(0);
            assertThat(stage.api().get(created.header("Location")).at(waits ? "/host" : "/winners/0"))
                    .isEqualTo("Juan");
        }
    }

    @Test
    void aNameThatDiffersOnlyInAccentsIsAskedAbout(Stage stage) {
        var club = new Clubhouse(stage, "Accents", "Rocío", "Ines");
        try (var visitor = stage.visitor();
                var sara = club.visitor("Sara")) {
            visitor.open(stage.api().create("oca", "{'players': ['Rocío'], 'access': 'seats', 'lobby': true}"));
            visitor.field("Your name").fill("rocio");
            visitor.tap(visitor.button("Join"));
            visitor.inspect("dialog:has-text('Are you Rocío?')");
            visitor.tap(visitor.button("Go back"));

            visitor.page.navigate("/#" + club.path);
            visitor.field("Your name").fill("Inés");
            visitor.tap(visitor.button("Join the club"));
            visitor.inspect("dialog:has-text('Are you Ines?')");
            visitor.tap(visitor.button("Go back"));
            assertThat(visitor.field("Your name")).isEditable();
            visitor.field("Your name").fill("Rocio");
            visitor.tap(visitor.button("Join the club"));
            visitor.tap(visitor.button("No, join as Rocio"));
            visitor.link("New game").waitFor();

            sara.link("Members").click();
            sara.field("Names, one on each line").fill("Eva\nInés");
            sara.tap(sara.button("Add and get codes"));
            sara.inspect("dialog:has-text('Inés is almost the same as Ines.')");
            sara.tap(sara.button("Cancel"));
            assertThat(stage.api().get(club.path + "/members").each("/members", "name"))
                    .containsExactly("Sara", "Rocío", "Ines", "Rocio");
        }
    }
}
