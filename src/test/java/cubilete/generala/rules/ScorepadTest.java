package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.FOURS;
import static cubilete.generala.rules.Box.FULL;
import static cubilete.generala.rules.Box.GENERALA;
import static cubilete.generala.rules.Box.GENERALA_DOBLE;
import static cubilete.generala.rules.Box.TWOS;
import static cubilete.generala.rules.GeneralaSitting.playing;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import cubilete.engine.Sitting;
import cubilete.error.ErrorCode;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScorepadTest {

    private static final Hand A_FULL = Hand.of(3, 3, 3, 6, 6);

    @Test
    void aWholeTurnIsToldByItsLastHand() {
        assertThat(solitaire().write(FULL, A_FULL, true).card().total()).isEqualTo(35);
        assertThat(solitaire().write(FULL, A_FULL, false).card().total()).isEqualTo(30);
    }

    @Test
    void orByItsPoints() {
        assertThat(solitaire().write(FOURS, 12).write(FULL, 35).card().scores()).isEqualTo(Map.of(FOURS, 12, FULL, 35));
    }

    @Test
    void thePointsMustBeOnesThatTheBoxCanHold() {
        assertInvalid("points", () -> solitaire().write(FOURS, 13));
        assertInvalid("points", () -> solitaire().write(FOURS, 24));
        assertInvalid("points", () -> solitaire().write(FULL, 31));
    }

    @Test
    void generalaDobleStillNeedsAGenerala() {
        assertInvalid("points", () -> solitaire().write(GENERALA_DOBLE, 100));
        assertThat(solitaire()
                        .write(GENERALA, 50)
                        .write(GENERALA_DOBLE, 105)
                        .card()
                        .total())
                .isEqualTo(155);
    }

    @Test
    void aTurnThatHasBegunCannotBeToldWhole() {
        assertInvalid("dice", () -> solitaire().roll().write(FULL, A_FULL, false));
        assertInvalid("points", () -> solitaire().roll().write(FULL, 30));
    }

    @Test
    void thereIsNoScorepadWhereOnlyTheServiceThrows() {
        var game = playing(Sitting.SERVER_DICE, new House(), "Sara");
        assertRefused(ErrorCode.DICE_NOT_ALLOWED, () -> game.write(FULL, A_FULL, false));
        assertRefused(ErrorCode.DICE_NOT_ALLOWED, () -> game.write(FULL, 30));
    }

    @Test
    void houseRulesHoldOnTheScorepadToo() {
        var house = new House().servedGeneralaWins().crossGeneralaDobleFirst();
        assertRefused(ErrorCode.BOX_NOT_ALLOWED, () -> solitaire(house).write(GENERALA, 0));
        solitaire(house).write(GENERALA, 55).assertEnded(EndReason.SERVED_GENERALA, "Sara");
        solitaire(house).write(TWOS, Hand.of(2, 2, 2, 2, 2), true).assertEnded(EndReason.SERVED_GENERALA, "Sara");
        assertThat(solitaire(house).write(GENERALA, 50).table().isPlaying()).isTrue();
    }
}
