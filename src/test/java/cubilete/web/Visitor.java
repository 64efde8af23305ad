package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.setDefaultAssertionTimeout;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import java.util.ArrayList;
import java.util.List;

/** A person with a phone. When they leave, no script may have failed, broken the policy or called another host. */
final class Visitor implements AutoCloseable {

    private static final int PATIENCE_MS = 60_000;

    final Page page;
    private final Replica replica;
    private final List<String> faults = new ArrayList<>();

    Visitor(Browser browser, Replica replica, String url, String locale) {
        this.replica = replica;
        page = browser.newPage(new Browser.NewPageOptions()
                .setBaseURL(url)
                .setIgnoreHTTPSErrors(true)
                .setLocale(locale)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setViewportSize(360, 740));
        page.setDefaultTimeout(PATIENCE_MS);
        setDefaultAssertionTimeout(PATIENCE_MS);
        page.addInitScript("localStorage['cubilete.pace'] ??= '\"instant\"'");
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(url)) {
                faults.add("Called " + request.url());
            }
        });
        page.navigate("/");
    }

    /** Opens the game at that path of the API. */
    void open(String game) {
        page.navigate("/#" + game);
        catchUp();
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** The API's path of the game on screen. */
    String path() {
        find("[data-settled]").waitFor();
        return page.url().substring(page.url().indexOf('#') + 1);
    }

    /** The game on screen, as the service has it. */
    Exchange game() {
        return replica.api().get(path()).expect(200);
    }

    /** Waits until the screen has played out everything that has happened. */
    void catchUp() {
        find("[data-settled='" + game().at("/version") + "']").waitFor();
    }

    /** Does something that changes the game, and waits to see it. */
    void play(Runnable gesture) {
        var answer =
                page.waitForResponse(response -> response.request().method().equals("POST"), gesture);
        assertThat(answer.ok()).as(answer::text).isTrue();
        catchUp();
    }

    void press(String button) {
        play(button(button)::click);
    }

    /** Throws once, and writes the first box on offer. */
    void playGeneralaTurn() {
        play(find("#next-step")::click);
        write(find(".offer").first());
    }

    void write(Locator offer) {
        boolean crosses = offer.getAttribute("aria-label").startsWith("Cross out");
        play(() -> {
            offer.click();
            if (crosses) {
                button("Cross it out").click();
            }
        });
    }

    boolean isPlaying() {
        return game().at("/status").equals("playing");
    }

    @Override
    public void close() {
        page.close();
        assertThat(faults).isEmpty();
    }
}
