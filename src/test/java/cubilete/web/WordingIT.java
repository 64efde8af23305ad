package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** People are told things in their own words, and where they look. */
@ExtendWith(Stage.Shared.class)
class WordingIT {
    @ParameterizedTest
    @ValueSource(strings = {"en-GB", "es-AR"})
    void noRefusalSpeaksOfFieldsOrRoutes(String locale, Stage stage) {
        boolean english = locale.startsWith("en");
        var club = new Clubhouse(stage, "Words");
        try (var sara = club.visitor("Sara", locale)) {
            sara.page.navigate("/#" + club.path + "/standings");
            sara.find(".standings summary").click();
            sara.find("[type=date]").first().fill("2024-03-05");
            sara.find("[type=date]").last().fill("2024-03-01");
            assertThat(sara.find(".failure"))
                    .containsText(english ? "The last day is before the first." : "El último día es anterior");

            sara.page.navigate("/#" + club.path + "/members");
            sara.find("[type=file]")
                    .setInputFiles(new FilePayload(
                            "list.csv", "text/csv", "Nombre,Apellido del padre\nEva,Gil\n".getBytes(UTF_8)));
            assertThat(sara.find(".fault"))
                    .containsText(english ? "Type their heading above" : "Escribe arriba su encabezado");

            var pad = stage.api().create("generala", "{}");
            stage.api()
                    .post(pad + "/score", "{'box': 'generala', 'points': 50}")
                    .expect(200);
            stage.api()
                    .post(pad + "/score", "{'box': 'generalaDoble', 'points': 100}")
                    .expect(200);
            sara.open(pad);
            sara.tap(sara.find("button.written").first());
            sara.find("dialog [value='0']").check();
            sara.tap(sara.find("dialog .primary"));
            assertThat(sara.find("[role=alert]"))
                    .containsText(english ? "Correct Generala doble first." : "Corrige antes la doble.");
            sara.inspect(".notice");

            sara.sit(stage.api().post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats'}"), "Sara");
            sara.type("add player Ana");
            assertThat(sara.find("output"))
                    .containsText(english ? "Others join by the table’s link" : "por el enlace de la mesa");
            assertThat(sara.find("output samp")).isInViewport(new IsInViewportOptions().setRatio(1));
            sara.inspect("output samp");
        }
    }

    @Test
    void aHintSaysWhenABoxIsToBeCrossedOut(Stage stage) {
        var game = stage.api().create("generala", "{'rules': {'boxes': ['ones', 'generala'], 'throws': 1}}");
        stage.api().post(game + "/roll", "{'dice': [2, 3, 3, 5, 6]}").expect(200);
        try (var sara = stage.visitor()) {
            sara.open(game);
            sara.button("Hint").click();
            assertThat(sara.find(".guidance")).containsText("Cross out ");
            sara.inspect(".guidance strong");
        }
    }

    @Test
    void aRuleAboutABoxGoesWithThatBox(Stage stage) {
        var rule = "Cross out Generala doble before Generala";
        try (var sara = stage.visitor()) {
            sara.page.navigate("/#/generala/new/local");
            sara.page.getByText("House rules").click();
            sara.field(rule).check();
            sara.find("[name='rules.points.generalaDoble']").fill("77");
            sara.page
                    .getByRole(
                            AriaRole.CHECKBOX,
                            new Page.GetByRoleOptions()
                                    .setName("Generala doble")
                                    .setExact(true))
                    .uncheck();
            assertThat(sara.field(rule)).hasCount(0);
            sara.inspect("details[open]");
            sara.press("Start the game");
            assertThat(sara.game().at("/rules/crossGeneralaDobleFirst")).isEqualTo("false");
            assertThat(sara.game().at("/rules/points/generalaDoble")).isNotEqualTo("77");
        }
    }
}
