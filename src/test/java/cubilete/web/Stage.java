package cubilete.web;

import static cubilete.testing.Api.idOf;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** One packaged service and one Chromium, shared by all the browser tests. */
final class Stage implements AutoCloseable {

    private static final String NO_BROWSER =
            "The browser tests need Chromium: put it on the PATH, or its path in CUBILETE_TEST_BROWSER.";

    final DatabaseCredentials database = TestDatabase.create();

    private final Playwright playwright;
    private final Browser browser;
    private final Replica replica;

    private Stage(Path chromium) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
        replica = replicaOn(database, Map.of());
    }

    /** With the limits that users have, which the other tests turn off. */
    static Replica replicaOn(DatabaseCredentials database, Map<String, String> settings) {
        var environment = Replica.environment(database);
        environment.putAll(settings);
        return Replica.withDefaultLimits(environment);
    }

    /** Someone on the home page, with a browser of their own. */
    Visitor visitor() {
        return visitor("en-GB");
    }

    Visitor visitor(String locale) {
        return new Visitor(browser, replica, replica.url(), locale);
    }

    /** Someone who reaches the service at that address. */
    Visitor visitor(String url, String locale) {
        return new Visitor(browser, replica, url, locale);
    }

    Replica replica() {
        return replica;
    }

    /** Someone who reaches another replica, at that address. */
    Visitor visitor(Replica other, String url) {
        return new Visitor(browser, other, url, "en-GB");
    }

    /** Lets the present turn of the game at that path run out. */
    void expireTurn(String game) {
        var id = idOf(game);
        TestDatabase.execute(
                database, "update games set deadline = now() - interval '1 second' where id = '" + id + "'");
        api().get(game).expect(200);
    }

    Api api() {
        return replica.api();
    }

    @Override
    public void close() {
        replica.close();
        playwright.close();
    }

    private static Path chromium() {
        var given = System.getenv("CUBILETE_TEST_BROWSER");
        return given != null
                ? Path.of(given)
                : Programs.require(
                        Programs.find("chromium", "chromium-browser", "google-chrome", "chrome.exe"), NO_BROWSER);
    }

    /** Hands the stage to a test. */
    static final class Shared implements ParameterResolver {

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Stage.class;
        }

        @Override
        public Stage resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Stage.class, key -> new Stage(chromium()), Stage.class);
        }
    }
}
