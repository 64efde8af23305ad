package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A double tap is one act, and controls keep their places. */
@ExtendWith(Stage.Shared.class)
class TapsIT {

    @Test
    void onThrowAndOnUndo(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("generala", "{}"));
            sara.doubleTap(sara.find("#next-step"));
            assertThat(sara.game().at("/turn/rollsLeft")).isEqualTo("2");
            sara.play(() -> sara.page.keyboard().press("r"));
            sara.doubleTap(sara.button("Undo"));
            assertThat(sara.game().at("/turn/rollsLeft")).isEqualTo("2");
        }
    }

    @Test
    void onRemovingSomeoneFromALobby(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("oca", "{'players': ['Sara', 'Juan', 'Ana'], 'lobby': true}"));
            sara.doubleTap(sara.button("Remove Juan"));
            assertThat(sara.game().each("/players", "name")).containsExactly("Sara", "Ana");
        }
    }

    @Test
    void inOcaThrowAndUndoStayWhereTheyWere(Stage stage) {
        try (var sara = stage.visitor()) {
            sara.open(stage.api().create("oca", "{'players': ['Sara', 'Juan']}"));
            var controls = sara.find(".cup button");
            var places = "buttons => buttons.map(button => JSON.stringify(button.getBoundingClientRect()))";
            assertThat(controls).hasCount(2);
            var before = controls.evaluateAll(places);
            sara.press("Throw");
            assertThat(controls.evaluateAll(places)).isEqualTo(before);
        }
    }
}
