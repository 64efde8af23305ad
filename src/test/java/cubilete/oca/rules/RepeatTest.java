package cubilete.oca.rules;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.Leg.Cause.ADVANCE;
import static cubilete.oca.rules.Leg.Cause.BOUNCE;
import static cubilete.oca.rules.Leg.Cause.REPEAT;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.KATA;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import org.junit.jupiter.api.Test;

class RepeatTest {

    @Test
    void aGooseRepeatsTheCountAsOftenAsItIsMet() {
        assertThat(on(KATA).with("Sara", 10).roll(2, 2).legs())
                .containsExactly(new Leg(10, 14, ADVANCE), new Leg(14, 18, REPEAT), new Leg(18, 22, REPEAT));
    }

    @Test
    void theSquareReachedApplies() {
        assertThat(on(CLASSIC).with("Sara", 9).roll(2, 3).game().piece("Sara").square())
                .isEqualTo(19);
        assertThat(on(CLASSIC).with("Sara", 9).roll(2, 3).events()).contains(new OcaEvent.Rested("Sara", 19, 1));
    }

    @Test
    void afterABounceItRepeatsBackwards() {
        assertThat(on(CLASSIC).with("Sara", 62).roll(2, 3).legs())
                .endsWith(new Leg(63, 59, BOUNCE), new Leg(59, 54, REPEAT), new Leg(54, 49, REPEAT));
    }

    @Test
    void aRepeatMayBounceOrWin() {
        assertThat(on(CLASSIC).with("Sara", 53).roll(3, 3).legs())
                .containsExactly(new Leg(53, 59, ADVANCE), new Leg(59, 63, REPEAT), new Leg(63, 61, BOUNCE));
        on(CLASSIC).with("Sara", 55).roll(2, 2).assertEnded(EndReason.COMPLETED, "Sara");
    }

    @Test
    void itNeverGoesBelowStart() {
        var geeseEverywhere = Boards.of(2, 6, SHARE, Boards.every(1, 1, 62, number -> Square.repeat(number, "")));
        assertThat(on(geeseEverywhere).with("Sara", 0).roll(5, 5).legs()).endsWith(new Leg(6, 0, REPEAT));
    }
}
