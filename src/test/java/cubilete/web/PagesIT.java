package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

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
            ana.field("Escribe una orden").fill("mover Ana 5");
            ana.press("Enviar");
            assertThat(ana.find("output")).containsText("Ana saca 5. Ana avanza desde la salida hasta la Oca");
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
            for (var path : List.of("/", "/index.html")) {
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
            visitor.inspect(".qr-code path[d]");

            visitor.open(stage.api().create("generala", "{'turnSeconds': 600, " + CROWD + "}"));
            visitor.field("Real dice").check();
            visitor.inspect(".faces");
            visitor.field("Real dice").uncheck();
            visitor.play(visitor.find("#next-step")::click);
            visitor.inspect(".offer small");
            visitor.find(".offer:not(.scores)").first().click();
            visitor.inspect("dialog");

            visitor.open(stage.api().create("generala", "{'rules': {'rounds': 1}}"));
            visitor.playGeneralaTurn();
            visitor.inspect(".shares");

            visitor.open(stage.api().create("oca", "{'rules': {'preset': 'classic'}, " + CROWD + "}"));
            visitor.press("Throw");
            visitor.find(".legend summary").click();
            visitor.inspect(".meter");

            visitor.find(".brand").click();
            visitor.inspect(".own ~ .games:has-text('Open tables')");
            visitor.page.getByText("One screen").first().click();
            visitor.page.getByText("House rules").click();
            visitor.field("Rounds").fill("many");
            visitor.button("Start the game").click();
            visitor.inspect(".fault");
        }
    }
}
