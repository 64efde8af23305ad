package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.FULL;
import static cubilete.generala.rules.Box.GENERALA;
import static cubilete.generala.rules.Box.GENERALA_DOBLE;
import static cubilete.generala.rules.Box.POKER;
import static cubilete.generala.rules.Box.SIXES;
import static cubilete.generala.rules.GeneralaSitting.faces;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import cubilete.engine.Cases;
import cubilete.error.ErrorCode;
import cubilete.text.Words;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScoringTest {

    static JsonNode cases() throws IOException {
        return Cases.of("generala", "points");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aHandIsWorthWhatTheCasesSay(JsonNode example) {
        var game = solitaire();
        var dice = Cases.numbers(example.get("dice"));
        if (example.get("hasGenerala").asBoolean()) {
            game.write(GENERALA, 50);
        }
        if (!example.get("served").asBoolean()) {
            game.roll(1, 2, 2, 4, 6);
        }
        var worth = game.roll(dice).game().position().options().stream()
                .filter(option -> option.points() > 0)
                .collect(toMap(option -> Words.of(option.box()), Position.Option::points));
        assertThat(new ObjectMapper().<JsonNode>valueToTree(worth)).isEqualTo(example.get("points"));
    }

    @Test
    void aServedFullEarnsFiveMore() {
        assertThat(solitaire().roll(3, 3, 3, 6, 6).score(FULL).card().pointsIn(FULL))
                .isEqualTo(35);
    }

    @Test
    void aFullMadeLaterDoesNot() {
        var game = solitaire().roll(3, 3, 3, 1, 2).roll(faces(3, 3, 3), 6, 6).score(FULL);
        assertThat(game.card().pointsIn(FULL)).isEqualTo(30);
    }

    @Test
    void aNumberBoxMayTakeANamedHandAndEarnsNoBonus() {
        assertThat(solitaire().roll(3, 3, 3, 6, 6).score(SIXES).card().scores()).isEqualTo(Map.of(SIXES, 12));
    }

    @Test
    void aBoxThatTheHandDoesNotMakeIsCrossedOut() {
        assertThat(solitaire().roll(3, 3, 3, 6, 6).score(POKER).card().scores()).isEqualTo(Map.of(POKER, 0));
    }

    @Test
    void aBoxClosesForGood() {
        var game = solitaire().roll(3, 3, 3, 6, 6).score(POKER).roll(4, 4, 4, 4, 1);
        assertRefused(ErrorCode.BOX_CLOSED, () -> game.score(POKER));
    }

    @Test
    void aCrossedGeneralaOpensNoGeneralaDoble() {
        var game = solitaire().write(GENERALA, 0).roll(2, 2, 2, 2, 2).score(GENERALA_DOBLE);
        assertThat(game.card().total()).isZero();
    }
}
