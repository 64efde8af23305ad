package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Opening the page, and being known there again. */
@ExtendWith(Stage.Shared.class)
class ComingBackIT {
    @Test
    void theFirstVisitFetchesAFewSmallFilesAndTheNextOnlyThePage(Stage stage) {
        var fetched = """
   [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
     .filter(entry => entry.initiatorType !== "fetch").map(entry => entry.transferSize)""";
        try (var visitor = stage.visitor()) {
            visitor.button("Play alone").first().waitFor();
            assertThat(sizes(visitor, fetched)).hasSizeBetween(3, 10);
            assertThat(sizes(visitor, fetched).stream().mapToInt(size -> size).sum())
                    .isBetween(20_000, 150_000);
            visitor.page.navigate("/clock");
            visitor.page.navigate("/");
            visitor.button("Play alone").first().waitFor();
            assertThat(sizes(visitor, fetched))
                    .filteredOn(size -> size > 0)
                    .singleElement()
                    .matches(size -> size < 1_000);
        }
    }

    private static List<Integer> sizes(Visitor visitor, String script) {
        return ((List<?>) visitor.page.evaluate(script))
                .stream().map(size -> ((Number) size).intValue()).toList();
    }

    @Test
    void theBrowserFindsThePageInstallable(Stage stage) {
        try (var visitor = stage.visitor()) {
            var browser = visitor.page.context().newCDPSession(visitor.page);
            var manifest = browser.send("Page.getAppManifest");
            assertThat(manifest.getAsJsonArray("errors")).isEmpty();
            assertThat(manifest.getAsJsonObject("manifest").get("startUrl").getAsString())
                    .isEqualTo(stage.replica().url() + "/");
            // A test's browser is private, which is the one thing in the way.
            assertThat(browser.send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
                    .allMatch(error -> error.toString().contains("in-incognito"));
            for (var icon : manifest.getAsJsonObject("manifest").getAsJsonArray("icons")) {
                assertThat(visitor.page
                                .request()
                                .get(icon.getAsJsonObject().get("url").getAsString())
                                .headers())
                        .containsEntry("content-type", "image/png");
            }
        }
    }

    @Test
    void aMemberWhoHasLostTheStorageIsStillSignedIn(Stage stage) {
        var secret = new Clubhouse(stage, "Secret", "Juan");
        var game = secret.start("Juan", "Sara");
        secret.as("Sara")
                .patch(secret.path, "{'join': 'organiser', 'read': 'members'}")
                .expect(200);
        var open = new Clubhouse(stage, "Open");
        try (var juan = secret.visitor("Juan")) {
            // A membership that has no cookie yet gets one on the next visit.
            juan.page.waitForResponse(answer -> answer.url().contains("/cookies/" + secret.id), juan.page::reload);
            juan.page.navigate("/#" + open.path);
            juan.field("Your name").fill("Juan");
            juan.tap(juan.button("Join the club"));
            juan.link("New game").waitFor();
            assertThat(juan.page.evaluate("document.cookie")).isEqualTo("");
            assertThat(juan.page.context().cookies())
                    .hasSize(2)
                    .allMatch(cookie -> cookie.path.equals("/clubs/cookies"));

            comeBack(juan, "/");
            assertThat(juan.find(".clubs li")).hasCount(2);
            assertThat(juan.find(".clubs")).containsText("Your turn in 1");
            comeBack(juan, secret.path);
            assertThat(juan.link("New game")).isVisible();
            comeBack(juan, game);
            juan.play(() -> juan.tap(juan.find("#next-step")));

            juan.page.navigate("/#/");
            juan.confirm("Remove Open from this browser");
            assertThat(juan.find(".clubs li")).hasCount(1);
            comeBack(juan, "/");
            assertThat(juan.find(".clubs li")).containsText(new String[] {"Secret"});
            assertThat(juan.find(".clubs li")).hasCount(1);
        }
    }

    private static void comeBack(Visitor visitor, String route) {
        visitor.page.navigate("/clock");
        visitor.page.evaluate("localStorage.clear()");
        visitor.page.navigate("/#" + route);
    }

    @Test
    void aFounderKeepsALinkThatSignsAnyPhoneInUntilItIsReplaced(Stage stage) throws Exception {
        try (var sara = stage.visitor();
                var phone = stage.visitor()) {
            sara.link("Found a club").click();
            sara.field("Name of the club").fill("Los Pérez");
            sara.field("Your name").fill("Sara");
            sara.tap(sara.button("Found the club"));
            var link = sara.field("Recovery link").inputValue();
            sara.inspect(".recovery input");
            sara.page.reload();
            assertThat(sara.field("Recovery link")).hasValue(link);
            var file = sara.page.waitForDownload(() -> sara.tap(sara.button("Save as a file")));
            assertThat(Files.readString(file.path())).contains(link);
            sara.tap(sara.button("I have kept it"));
            assertThat(sara.find(".recovery")).hasCount(0);

            phone.page.navigate(link);
            phone.tap(phone.button("Use the code"));
            phone.link("You").click();
            phone.confirm("New recovery link");
            assertThat(phone.field("Recovery link")).not().hasValue(link);
            phone.find(".recovery").scrollIntoViewIfNeeded();
            phone.inspect(".recovery input");
            sara.page.navigate(link);
            sara.confirm("Use the code");
            assertThat(sara.find(".fault")).containsText("wrong, used or expired");
        }
    }
}
