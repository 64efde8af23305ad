package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The web client where creating needs an API key. */
@ExtendWith(Stage.Shared.class)
class CreationKeysIT {

    private static final String NEEDS_KEY = "Only those with a key from whoever runs this service can create";

    @Test
    void aRefusedCreationIsExplainedAndCostsNoToken(Stage stage) {
        var settings = Map.of("CUBILETE_CREATION", "keys", "CUBILETE_API_KEYS", "desk:" + "k".repeat(32) + ":100");
        var club = new Clubhouse(stage, "Keyed");
        var game = stage.api()
                .post(
                        "/generala",
                        "{'players': ['Sara'], 'access': 'seats', 'rules': {'rounds': 1, 'servedGeneralaWins': false}}")
                .expect(201);
        try (var replica = Stage.replicaOn(stage.database, settings);
                var sara = stage.visitor(replica, replica.url())) {
            club.signIn(sara, "Sara");
            sara.tap(sara.button("Play alone").first());
            assertThat(sara.find(".notice")).containsText(NEEDS_KEY);
            sara.tap(sara.link("Found a club"));
            sara.field("Name of the club").fill("Another");
            sara.field("Your name").fill("Sara");
            sara.tap(sara.button("Found the club"));
            assertThat(sara.find(".fault")).containsText(NEEDS_KEY);

            sara.sit(game, "Sara");
            sara.playGeneralaTurn();
            sara.tap(sara.button("Rematch"));
            assertThat(sara.find(".notice")).containsText(NEEDS_KEY);
            sara.catchUp();
            assertThat(sara.button("Rematch")).isVisible();
            assertThat(sara.find(".removed")).isHidden();

            sara.page.navigate("/#" + club.path + "/new");
            sara.press("Open a table");
            assertThat(sara.find(".seats li")).hasText("SaraHostYou");
        }
    }
}
