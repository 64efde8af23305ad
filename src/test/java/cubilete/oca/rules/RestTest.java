package cubilete.oca.rules;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.SPANISH;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.oca.rules.OcaEvent.Wait;
import org.junit.jupiter.api.Test;

class RestTest {

    @Test
    void theInnCostsOneTurnAndTheSkipSaysWhy() {
        var game = on(SPANISH).with("Sara", 15).with("Juan", 0).roll(4);
        assertThat(game.game().waiting("Sara")).contains(Wait.REST);
        assertThat(game.roll(1).events()).endsWith(new OcaEvent.Skipped("Sara", 19, Wait.REST));
        assertThat(game.inTurn()).isEqualTo("Juan");
        assertThat(game.roll(1).inTurn()).isEqualTo("Sara");
    }

    @Test
    void aRestAppliesAfterABounce() {
        var board = Boards.with(SHARE, Square.rest(60, "", 3));
        assertThat(on(board).with("Sara", 62).with("Juan", 0).roll(2, 2).game().piece("Sara"))
                .isEqualTo(new Piece(60, 3));
    }

    @Test
    void aLonePlayersRestGoesByAtOnce() {
        var game = on(SPANISH).with("Sara", 55).roll(1);
        assertThat(game.events(OcaEvent.Skipped.class)).hasSize(2);
        assertThat(game.game().waiting("Sara")).isEmpty();
    }

    @Test
    void whenEveryoneRestsTheShortestRestEndsFirst() {
        var game = on(SPANISH).with("Sara", 55).with("Juan", 15).roll(1).roll(4);
        assertThat(game.events(OcaEvent.Skipped.class))
                .extracting(OcaEvent.Skipped::player)
                .containsExactly("Sara", "Juan", "Sara");
        assertThat(game.inTurn()).isEqualTo("Juan");
    }

    @Test
    void aComputerPlaysOnWhileEveryPersonRests() {
        var game = on(Boards.with(SHARE, Square.rest(50, "", 2))).with("Sara", 48);
        game.ask(Command.Join.computer(BotLevel.EASY));
        assertThat(game.roll(1, 1).events(OcaEvent.Rolled.class))
                .extracting(OcaEvent.Rolled::player)
                .containsExactly("Sara", "Easy bot", "Easy bot", "Easy bot");
    }
}
