package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What holds for every screen. */
@ExtendWith(Stage.Shared.class)
class PagesIT {

    private static final String CROWD = "'players': ['" + "W".repeat(40) + "', 'B', 'C', 'D', 'E', 'F']";

    @Test
    void theLanguageIsTheBrowsersUntilItIsSwitched(Stage stage) {
        try (var ana = stage.visitor("es-AR")) {
            assertThat(ana.find("html")).hasAttribute("lang", "es");
            ana.open(stage.api().create("oca", "{'players': ['Ana'], 'rules': {'preset': 'spanish'}}"));
            ana.field("Escribe una orden").fill("move Ana 5");
            ana.press("Enviar");
            assertThat(ana.find("[role=log]")).containsText("Ana salta a la 9 (La Oca). ¡De oca a oca");

            ana.button("English").click();
            assertThat(ana.find("[role=log]")).containsText("Ana jumps to 9 (The Goose).");
            ana.page.reload();
            assertThat(ana.button("Throw")).isVisible();
            assertThat(ana.find("html")).hasAttribute("lang", "en");
        }
    }

    @Test
    void onlyTheClientIsUnderThePolicyAndItIsNeverStale(Stage stage) {
        try (var visitor = stage.visitor()) {
            for (var path : List.of("/", "/index.html", "/web/main.js")) {
                var headers = visitor.page.request().get(path).headers();
                assertThat(headers.get("content-security-policy"))
                        .startsWith("default-src 'none'")
                        .doesNotContain("unsafe");
                assertThat(headers).containsEntry("cache-control", "no-cache");
            }
            visitor.page.getByText("Explore it").click();
            assertThat(visitor.page.getByText("Throw the dice").first()).isVisible();
        }
    }

    @Test
    void everyScreenIsAccessibleAndFitsAPhone(Stage stage) {
        try (var visitor = stage.visitor()) {
            visitor.open(stage.api().create("generala", "{'public': true, " + CROWD + "}"));
            inspect(visitor, ".list");

            visitor.open(stage.api().create("generala", "{'turnSeconds': 600, " + CROWD + "}"));
            visitor.field("Real dice").check();
            inspect(visitor, ".faces");
            visitor.field("Real dice").uncheck();
            visitor.play(visitor.find("#next-step")::click);
            inspect(visitor, ".offer small");
            visitor.find(".offer:not(.scores)").first().click();
            inspect(visitor, "dialog");

            visitor.open(stage.api().create("generala", "{'rules': {'rounds': 1}}"));
            visitor.playGeneralaTurn();
            inspect(visitor, ".shares");

            visitor.open(stage.api().create("oca", "{'rules': {'preset': 'classic'}, " + CROWD + "}"));
            visitor.find(".legend summary").click();
            inspect(visitor, ".meter");

            visitor.find(".brand").click();
            inspect(visitor, "h2:text('Open tables')");
            visitor.page.getByText("One screen").first().click();
            visitor.page.getByText("House rules").click();
            inspect(visitor, "fieldset");
        }
    }

    private static void inspect(Visitor visitor, String landmark) {
        visitor.find(landmark).first().waitFor();
        for (var scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            visitor.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            var findings = new AxeBuilder(visitor.page)
                    .analyze().getViolations().stream()
                            .filter(rule -> List.of("serious", "critical").contains(rule.getImpact()))
                            .flatMap(
                                    rule -> rule.getNodes().stream().map(node -> rule.getId() + ": " + node.getHtml()));
            assertThat(findings).as("%s in %s", landmark, scheme).isEmpty();
        }
        assertThat(visitor.page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of the page with %s", landmark)
                .isEqualTo(360);
    }
}
