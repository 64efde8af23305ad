package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Stage.Shared.class)
class OnlineClientIT {

    private static final String MARKUP = "<img src=x onerror=alert(1)><b>J</b>";

    @Test
    void twoBrowsersPlayThroughTlsAndTwoReplicasWhileAThirdWatches(Stage stage, @TempDir Path folder) throws Exception {
        try (var second = Stage.replicaOn(stage.database, Map.of());
                var proxy = new TlsProxy(folder, stage.replica(), second);
                var sara = stage.visitor(proxy.url(), "en-GB");
                var juan = stage.visitor(proxy.url(), "en-GB");
                var watcher = stage.visitor(proxy.url(), "en-GB")) {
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

            assertThat(second.metric("cubilete_moves_total")).isPositive();

            juan.press("Rematch");
            assertThat(juan.find(".seats")).containsText("SaraInvited");
            sara.page.navigate(juan.page.url());
            assertThat(sara.find(".callout")).hasText(MARKUP + " asks for a rematch.");
            sara.press("Accept");
            assertThat(juan.find(".turn-line h2")).hasText("Your turn");
            juan.catchUp();
            juan.playGeneralaTurn();
            assertThat(sara.find(".turn-line h2")).hasText("Your turn");
        }
    }

    @Test
    void theClockIsTheServicesOnAWrongDeviceAndTimeoutsAreExplained(Stage stage) {
        var created = stage.api()
                .post(
                        "/oca",
                        "{'players': ['Sara', 'Juan'], 'access': 'seats', 'turnSeconds': 1800, 'rules': {'lastSquare': 120}}");
        var game = created.header("Location");
        try (var juan = stage.visitor()) {
            juan.page.clock().setSystemTime(System.currentTimeMillis() + 20 * 60_000);
            juan.sit(created, "Juan");
            assertThat(juan.find("[role=timer]")).hasText(Pattern.compile("30:00|2[89]:"));
            assertThat(juan.find("main")).containsText("The third time in a row, you are out");

            juan.tap(juan.button("Resign"));
            IntStream.range(0, 5).forEach(turn -> stage.expireTurn(game));
            assertThat(juan.find(".ending")).containsText("Sara is out, after three timeouts in a row.");
            assertThat(juan.find(".places li").last()).containsText("Out of time");
            assertThat(juan.find("dialog")).hasCount(0);
        }
    }

    @Test
    void aStreamThatStallsIsOpenedAgain(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara', 'Juan']}");
        try (var watcher = stage.visitor()) {
            watcher.page.clock().install();
            watcher.page.evaluate("""
                    () => {
                      const real = fetch;
                      window.fetch = (url, request) => {
                        if (!url.includes("/stream")) return real(url, request);
                        window.fetch = real;
                        const start = (silent) => request.signal.addEventListener("abort", () => silent.error());
                        return Promise.resolve(new Response(new ReadableStream({ start })));
                      };
                    }""");
            watcher.open(game);
            stage.api().post(game + "/move", "{'dice': [1, 2]}").expect(200);
            assertThat(watcher.find(".racers li small").first()).hasText("Start");
            watcher.page.clock().fastForward(21_000);
            assertThat(watcher.find(".racers li small").first()).hasText("Square 3");
        }
    }

    @Test
    void offlineATapGivesASignAndTheNoticeEndsWithTheOutage(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.clock().install();
            sara.open(stage.api().create("oca", "{'players': ['Sara', 'Juan']}"));
            sara.page.context().setOffline(true);
            sara.tap(sara.button("Throw"));
            assertThat(sara.find(".cut-off")).hasText("No answer yet. Still trying…");
            while (sara.find("[role=alert]").count() == 0) {
                sara.page.clock().fastForward(5_000);
            }
            assertThat(sara.find("[role=alert]")).containsText("cannot be reached");
            sara.page.context().setOffline(false);
            assertThat(sara.find(".notices")).hasText("");
        }
    }

    @Test
    void chancesThatFailCanBeAskedForAgain(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.route("**/odds?*", route -> route.fulfill(new Route.FulfillOptions().setStatus(500)));
            sara.open(stage.api().create("oca", "{'players': ['Sara', 'Juan']}"));
            sara.button("Try again").waitFor();
            sara.page.unrouteAll();
            sara.tap(sara.button("Try again"));
            assertThat(sara.find(".meter")).hasCount(2);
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
        juan.tap(juan.button("Join"));
        assertThat(juan.find("[role=alert]")).hasText("Someone at the table already has that name.");
        juan.field("Your name").fill(MARKUP);
        juan.press("Join");
        assertThat(sara.find(".list .name")).hasText(new String[] {"Sara", MARKUP});
        return link;
    }
}
