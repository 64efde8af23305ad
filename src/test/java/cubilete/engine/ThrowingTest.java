package cubilete.engine;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaSitting;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThrowingTest {

    @Test
    void throwsAreNumberedFromOneAndSayWhereTheyCameFrom() {
        var game = new OcaSitting(Settings.CASUAL, BASIC.board(), Seed.of("año")).with("Sara", 0);
        game.ask(
                new OcaMove(null, new ThrowInput(List.of(), "¡suerte!")),
                new OcaMove(null, ThrowInput.of(List.of(5, 5))));
        assertThat(game.events(OcaEvent.Rolled.class))
                .extracting(OcaEvent.Rolled::thrown)
                .containsExactly(
                        new Throw(1, List.of(6, 1), Throw.Source.SERVER, "¡suerte!"),
                        new Throw(2, List.of(5, 5), Throw.Source.SUPPLIED, ""));
    }

    @Test
    void whereOnlyTheServiceThrowsNobodyBringsDiceOrAPosition() {
        var game = on(Sitting.SERVER_DICE, BASIC.board()).with("Sara", 0);
        assertRefused(ErrorCode.DICE_NOT_ALLOWED, () -> game.roll(1, 2));
        assertRefused(ErrorCode.DICE_NOT_ALLOWED, () -> game.with("Juan", 60));
    }

    @Test
    void aComputerMovesInsideTheRequestThatHandsItTheTurn() {
        var game = on(BASIC).with("Sara", 0);
        game.ask(Command.Join.computer(BotLevel.EASY));
        assertThat(game.roll().events(OcaEvent.Rolled.class))
                .extracting(OcaEvent.Rolled::player)
                .containsExactly("Sara", "Easy bot");
    }
}
