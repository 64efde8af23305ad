package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The ways into a club. */
@ExtendWith(Stage.Shared.class)
class ClubEntryIT {

    private static final String MARKUP = "<img src=x>Los <b>Pérez";

    @Test
    void aClubIsFoundedWithItsRulesAndJoinedByItsQrCode(Stage stage) throws Exception {
        try (var sara = stage.visitor();
                var juan = stage.visitor()) {
            sara.tap(sara.link("Found a club"));
            sara.field("Name of the club").fill(MARKUP);
            sara.field("Your name").fill("Sara");
            sara.page.getByText("House rules").first().click();
            sara.field("Rounds").fill("99");
            sara.tap(sara.button("Found the club"));
            assertThat(sara.field("Rounds")).hasAttribute("aria-invalid", "true");
            sara.inspect(".found .fault");
            sara.page.reload();
            assertThat(sara.field("Name of the club")).hasValue(MARKUP);
            sara.page.getByText("House rules").first().click();
            sara.field("Rounds").fill("3");
            sara.tap(sara.button("Found the club"));
            assertThat(sara.find(".club h1")).hasText(MARKUP);
            var link = sara.scan();
            sara.inspect(".club-link");
            var club = stage.api().get(link.substring(link.indexOf('#') + 1)).expect(200);
            assertThat(club.at("/rules/generala/rounds")).isEqualTo("3");
            assertThat(club.at("/rules/oca/preset")).isEqualTo("spanish");

            juan.page.navigate(link);
            juan.find(".join").getByLabel("Your name").fill("sara");
            juan.tap(juan.button("Join the club"));
            assertThat(juan.find(".fault")).hasText("Someone in the club already has that name.");
            assertThat(juan.field("Your name")).hasValue("sara");
            juan.inspect(".join");
            juan.field("Your name").fill("Juan");
            juan.tap(juan.button("Join the club"));
            assertThat(juan.page.getByText("Nothing waits for you.")).isVisible();
            assertThat(sara.find(".club-link")).isHidden();

            juan.tap(juan.find(".brand"));
            assertThat(juan.find(".clubs li")).hasText(MARKUP + "Juan");
            juan.confirm("Remove " + MARKUP + " from this browser");
            assertThat(juan.find(".clubs li")).hasCount(0);
        }
    }

    @Test
    void aJoiningWhoseAnswerWasLostIsFoundAfterAReload(Stage stage) {
        var club = new Clubhouse(stage, "Lost");
        try (var juan = stage.visitor()) {
            juan.page.navigate("/#" + club.path);
            juan.page.route("**/members?*", route -> {
                route.fetch();
                route.abort();
            });
            juan.find(".join").getByLabel("Your name").fill("Juan");
            juan.tap(juan.button("Join the club"));
            juan.find("button:has-text('No answer yet')").waitFor();
            juan.page.navigate("/clock");
            juan.page.unrouteAll();
            juan.page.navigate("/#" + club.path);
            assertThat(juan.link("New game")).isVisible();
            assertThat(stage.api().get(club.path).at("/memberCount")).isEqualTo("2");
        }
    }

    @Test
    void aCodesLinkSignsInOnePhoneAndLeavesTheAddressBar(Stage stage) throws Exception {
        var club = new Clubhouse(stage, "Phones", "Juan");
        try (var juan = club.visitor("Juan");
                var tablet = stage.visitor();
                var sara = club.visitor("Sara")) {
            juan.tap(juan.link("You"));
            juan.tap(juan.button("Code for another phone"));
            var link = juan.scan();
            assertThat(link)
                    .endsWith("#" + club.path + "/code/"
                            + juan.find(".handout .code").textContent());
            juan.inspect(".handout");

            tablet.page.navigate("/clock");
            tablet.page.navigate(link);
            tablet.inspect("input.code");
            assertThat(tablet.page.url()).endsWith(club.path + "/code");
            tablet.page.reload();
            tablet.tap(tablet.button("Use the code"));
            tablet.tap(tablet.link("You"));
            assertThat(tablet.find(".member-head")).hasText("JuanYou");

            sara.page.navigate(link);
            sara.tap(sara.button("Use the code"));
            assertThat(sara.find("dialog h2")).hasText("Stop being Sara here?");
            assertThat(sara.page.url()).endsWith(club.path + "/code");
            sara.tap(sara.find("dialog .primary"));
            assertThat(sara.find(".fault")).hasText("That code is wrong, used or expired.");
            sara.tap(sara.link("You"));
            assertThat(sara.find(".member-head")).hasText("SaraOrganiserYou");
        }
    }

    @Test
    void inSpanishAPupilTypesACodeAndPlays(Stage stage) {
        var club = new Clubhouse(stage, "Quinto B");
        try (var sara = club.visitor("Sara", "es-AR");
                var ines = stage.visitor("es-ES")) {
            sara.tap(sara.link("Club"));
            sara.find(".settings select").first().selectOption("organiser");
            sara.tap(sara.button("Guardar"));
            sara.inspect(".done");
            sara.tap(sara.link("Miembros"));
            sara.field("Nombres, uno por línea").fill("Inés");
            sara.tap(sara.button("Añadir y obtener códigos"));
            var code = sara.find(".codes .code").textContent();
            sara.inspect(".codes");

            ines.page.navigate("/#" + club.path);
            assertThat(ines.find(".join .callout")).containsText("solo la organización añade miembros");
            ines.tap(ines.link("Escribir un código"));
            ines.field("Código").fill(code.toLowerCase(Locale.ROOT).replace('-', ' '));
            ines.tap(ines.button("Usar el código"));
            ines.tap(ines.link("Nueva partida"));
            ines.field("Sara").check();
            ines.inspect(".new-game");
            ines.press("Enviar la invitación");

            sara.tap(sara.link("Partidas"));
            sara.tap(sara.find(".invitations a"));
            assertThat(sara.find(".lobby .callout")).hasText("Inés te invita a jugar.");
            sara.press("Aceptar");
            for (int turn = 0; turn < 2; turn++) {
                var player = sara.game().at("/turn/player").equals("Sara") ? sara : ines;
                player.catchUp();
                player.playGeneralaTurn();
            }
            ines.tap(ines.link("Quinto B"));
            ines.tap(ines.link("Posiciones"));
            ines.field("Destreza").check();
            assertThat(ines.find("tbody tr")).hasCount(2);
            ines.inspect(".standings table");
        }
    }
}
