package cubilete.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** One game of each kind in another engine. */
@ExtendWith(Stage.Shared.class)
class FirefoxIT {

    @Test
    void bothGamesPlayToTheirEnd(Stage stage, @TempDir Path profile) throws Exception {
        var api = stage.api();
        var table = "{'players': ['Sara'], 'bots': ['easy'], 'order': 'asListed', 'seed': 'firefox', 'rules': %s}";
        try (var firefox = new Firefox(profile)) {
            firefox.open(api.url());
            firefox.evaluate(
                    "localStorage['cubilete.pace'] = '\"instant\"', localStorage['cubilete.language'] = '\"en\"'");

            var generala = api.create("generala", table.formatted("{'boxes': ['ones', 'sixes', 'full']}"));
            firefox.open(api.url() + "/#" + generala);
            while (isPlaying(firefox, api, generala)) {
                firefox.click("#next-step");
                firefox.textOf("[data-settled] .offer");
                boolean crosses = firefox.evaluate("document.querySelector('.offer').matches('.scores')")
                        .equals("false");
                play(api, generala, () -> {
                    firefox.click(".offer");
                    if (crosses) {
                        firefox.click("dialog .primary");
                    }
                });
            }
            assertEnded(firefox, api, generala);

            var oca = api.create("oca", table.formatted("{'preset': 'kata', 'exactFinish': false}"));
            firefox.open(api.url() + "/#" + oca);
            firefox.textOf(".board");
            // This one reaches the page by its stream.
            api.post(oca + "/move", "{'dice': [1, 2]}").expect(200);
            while (isPlaying(firefox, api, oca)) {
                play(api, oca, () -> firefox.click(".cup .primary"));
            }
            assertEnded(firefox, api, oca);
        }
    }

    private static void play(Api api, String game, Runnable gesture) {
        var before = api.get(game).at("/version");
        gesture.run();
        await().until(() -> !api.get(game).at("/version").equals(before));
    }

    /** Once the page has caught up. */
    private static boolean isPlaying(Firefox firefox, Api api, String game) {
        var state = api.get(game);
        firefox.textOf("[data-settled='" + state.at("/version") + "']");
        return state.at("/status").equals("playing");
    }

    private static void assertEnded(Firefox firefox, Api api, String game) {
        assertThat(firefox.textOf(".ending h2")).contains(api.get(game).at("/winners/0"));
        assertThat(firefox.textOf(".dice-check summary")).startsWith("Fair dice");
        assertThat(firefox.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
    }
}
