package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class LobbyIT {

    private static final String TABLE =
            "{'players': ['Sara'], 'access': 'seats', 'lobby': true, 'maxPlayers': 2, 'rules': {'throws': 2}}";

    @Test
    void aSeatWhoseAnswerWasLostIsFoundAfterAReload(Stage stage) {
        var game = stage.api().create("generala", TABLE);
        try (var juan = stage.visitor()) {
            juan.open(game);
            juan.page.route("**/players?*", route -> {
                route.fetch();
                route.abort();
            });
            juan.field("Your name").fill("Juan");
            juan.tap(juan.button("Join"));
            juan.find(".cut-off:has-text('No answer yet')").waitFor();
            juan.page.navigate("/clock");
            juan.page.unrouteAll();
            juan.open(game);
            assertThat(juan.find(".seats li")).hasText(new String[] {"SaraHost", "JuanYou"});
        }
    }

    @Test
    void whoIsRemovedIsToldEvenIfAnotherTakesTheirName(Stage stage) {
        var created = stage.api().post("/generala", TABLE);
        var game = created.header("Location");
        try (var juan = stage.visitor()) {
            juan.open(game);
            juan.field("Your name").fill("Juan");
            juan.press("Join");
            stage.api()
                    .as(created.at("/tokens/Sara"))
                    .post(game + "/resign", "{'player': 'Juan'}")
                    .expect(200);
            stage.api().post(game + "/players", "{'name': 'Juan'}").expect(200);
            assertThat(juan.find(".callout"))
                    .hasText(new String[] {"You no longer have a seat at this table.", "The table is full."});
            assertThat(juan.find(".seats li")).hasText(new String[] {"SaraHost", "Juan"});
        }
    }

    @Test
    void aReplicaThatLacksTheNewerRoutesCostsNoSeat(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.page.route(
                    "**/me?*",
                    route -> route.fulfill(
                            new Route.FulfillOptions().setStatus(404).setBody("{\"code\": \"not-found\"}")));
            sara.sit(stage.api().post("/generala", TABLE), "Sara");
            assertThat(sara.find(".seats li")).hasText("SaraHostYou");
        }
    }

    @Test
    void itShowsTheRulesAndAQrCodeAndAsksBeforeAStartAlone(Stage stage) throws Exception {
        try (var sara = stage.visitor()) {
            sara.sit(stage.api().post("/generala", TABLE), "Sara");
            assertThat(sara.page.getByText("Throws in a turn: 2")).isVisible();

            assertThat(sara.scan()).isEqualTo(sara.page.url());

            sara.tap(sara.button("Start the game"));
            assertThat(sara.find("dialog h2")).hasText("Start with only one player?");
            sara.press("Start anyway");
            assertThat(sara.game().at("/status")).isEqualTo("playing");
        }
    }
}
