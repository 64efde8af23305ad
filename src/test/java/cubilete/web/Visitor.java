package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.setDefaultAssertionTimeout;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** A person with a phone. When they leave, no script may have failed, broken the policy or called another host. */
final class Visitor implements AutoCloseable {

    private static final int PATIENCE_MS = Integer.getInteger("browser.patience", 60_000);

    private static final int BETWEEN_TAPS_MS = 520;

    /** A test is quicker than a finger, so each click is stamped a second after the last, unless it says otherwise. */
    private static final String TAP_CLOCK = """
            window.tapClock = 0;
            addEventListener("click", tap => {
              window.tapClock += tap.after ?? 1000;
              Object.defineProperty(tap, "timeStamp", { value: window.tapClock });
            }, { capture: true });""";

    final Page page;
    private final Replica replica;
    private final List<String> faults = new ArrayList<>();
    private BoundingBox lastTapped;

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
        page.addInitScript(TAP_CLOCK);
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

    Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** The API's path of the game on screen. */
    String path() {
        find("[data-settled]").waitFor();
        return page.url().substring(page.url().indexOf('#') + 1).replace("/pad", "");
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
        var answer = page.waitForResponse(
                response -> response.request().method().equals("POST")
                        && !response.url().matches(".*/(odds|qr-codes)\\?.*"),
                gesture);
        assertThat(answer.ok()).as(answer::text).isTrue();
        catchUp();
    }

    void press(String button) {
        play(() -> tap(button(button)));
    }

    /** Taps a button that asks first, and agrees. */
    void confirm(String button) {
        tap(button(button));
        tap(find("dialog .primary"));
    }

    /** What the QR code on screen says. It is sampled on its grid, since ZXing fails to find one sound code in a hundred. */
    String scan() throws Exception {
        find(".qr-code path[d]").waitFor();
        var code = find(".qr-code");
        var picture = ImageIO.read(new ByteArrayInputStream(code.screenshot()));
        int side = Integer.parseInt(code.getAttribute("viewBox").replaceFirst(".* ", ""));
        int margin = 4;
        var modules = new BitMatrix(side - 2 * margin);
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                int pixel = picture.getRGB((int) ((margin + x + 0.5) * picture.getWidth() / side), (int)
                        ((margin + y + 0.5) * picture.getHeight() / side));
                if ((pixel & 0xff) < 128) {
                    modules.set(x, y);
                }
            }
        }
        return new Decoder().decode(modules).getText();
    }

    void keepsOutOfUrls(String secret) {
        page.onRequest(request -> {
            if (request.url().contains(secret) || page.url().contains(secret)) {
                faults.add("A secret is in " + request.url() + " or " + page.url());
            }
        });
    }

    /** Taps as someone who means it, and who lets the page settle before tapping the same place again. */
    void tap(Locator control) {
        control.scrollIntoViewIfNeeded();
        var box = control.boundingBox();
        if (lastTapped != null && Math.abs(box.y + box.height / 2 - lastTapped.y - lastTapped.height / 2) < 40) {
            page.waitForTimeout(BETWEEN_TAPS_MS);
        }
        control.click();
        lastTapped = box;
    }

    /** Taps twice in one place, with time between for the service to answer and the page to change. */
    void doubleTap(Locator control) {
        control.scrollIntoViewIfNeeded();
        var box = control.boundingBox();
        double x = box.x + box.width / 2;
        double y = box.y + box.height / 2;
        play(() -> tapAt(x, y, 1_000));
        tapAt(x, y, 250);
        catchUp();
    }

    /** The second tap is stamped as if it had come on time, however slow the machine. */
    private void tapAt(double x, double y, int millis) {
        page.evaluate("""
                ([clientX, clientY, after]) => {
                  const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
                  tap.after = after;
                  document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
                }""", List.of(x, y, millis));
    }

    /** Throws once, and writes the first box on offer. */
    void playGeneralaTurn() {
        play(() -> tap(find("#next-step")));
        write(find(".offer").first());
    }

    void write(Locator offer) {
        boolean crosses = !offer.getAttribute("class").contains("scores");
        play(() -> {
            tap(offer);
            if (crosses) {
                tap(find("dialog .primary"));
            }
        });
    }

    void type(String command) {
        find(".command input").fill(command);
        find(".command input").press("Enter");
    }

    /** Takes the seat of a player of a game that was just created, as if this browser had joined it. */
    void sit(Exchange created, String player) {
        var memory = Map.of(
                "id",
                created.at("/id"),
                "game",
                created.at("/game"),
                "names",
                created.each("/players", "name"),
                "seat",
                Map.of("name", player, "token", created.at("/tokens/" + player)));
        page.evaluate("memory => localStorage['cubilete.games'] = JSON.stringify([memory])", memory);
        open(created.header("Location"));
    }

    /** Whether all of it is on the screen, with nothing on top. */
    boolean sees(Locator element) {
        return (boolean) element.evaluate("""
                element => {
                  const { left, right, top, bottom } = element.getBoundingClientRect();
                  const points = [[left + 5, (top + bottom) / 2], [right - 5, (top + bottom) / 2], [(left + right) / 2, top + 2], [(left + right) / 2, bottom - 2]];
                  return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
                }""");
    }

    /** Runs axe-core in both themes, and checks that the page fits the phone. */
    void inspect(String landmark) {
        find(landmark).first().waitFor();

        for (var scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            var findings = new AxeBuilder(page)
                    .analyze().getViolations().stream()
                            .filter(rule -> List.of("serious", "critical").contains(rule.getImpact()))
                            .flatMap(
                                    rule -> rule.getNodes().stream().map(node -> rule.getId() + ": " + node.getHtml()));
            assertThat(findings).as("%s in %s", landmark, scheme).isEmpty();
        }
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of the page with %s", landmark)
                .isEqualTo(360);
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
