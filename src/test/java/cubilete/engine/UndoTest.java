package cubilete.engine;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.ONES;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaSitting;
import cubilete.oca.rules.Piece;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UndoTest {

    private final OcaSitting game = on(BASIC).with("Sara", 0);

    @Test
    void itTakesBackOneRequestAtATimeByAddingAnEvent() {
        game.roll(1, 1).roll(2, 2).roll(3, 3).undo();
        assertThat(game.events()).containsExactly(new Event.Undone(8, 9, 3));
        assertThat(game.squareOf("Sara")).isEqualTo(6);
        game.undo();
        assertThat(game.squareOf("Sara")).isEqualTo(2);
    }

    @Test
    void aRequestOfSeveralMovesGoesWhole() {
        game.roll(1, 1).ask(OcaMove.PLAIN, OcaMove.PLAIN);
        game.undo();
        assertThat(game.squareOf("Sara")).isEqualTo(2);
    }

    @Test
    void theComputersReplyGoesWithIt() {
        game.ask(Command.Join.computer(BotLevel.EASY));
        var before = game.roll().game().pieces();
        game.roll().undo();
        assertThat(game.game().pieces()).isEqualTo(before);
    }

    @Test
    void whoJoinedSinceStays() {
        game.roll(1, 1).with("Juan", 9).undo();
        assertThat(game.game().pieces()).isEqualTo(Map.of("Sara", Piece.AT_START, "Juan", new Piece(9, 0)));
    }

    @Test
    void aThrowsNumberIsNeverUsedAgain() {
        game.roll().roll().undo();
        game.undo();
        assertThat(game.roll().events(OcaEvent.Rolled.class).get(0).thrown().number())
                .isEqualTo(3);
    }

    @Test
    void aFinishingMoveCanBeTakenBackUntilTheRematch() {
        game.with("Juan", 61).roll().move("Juan", 1, 1).undo();
        assertThat(game.table().isPlaying()).isTrue();
        game.move("Juan", 1, 1).ask(new Command.Rematch("next", false));
        assertRefused(ErrorCode.NOTHING_TO_UNDO, game::undo);
    }

    @Test
    void aResignationCanBeTakenBackAComputersToo() {
        game.ask(Command.Join.computer(BotLevel.EASY));
        var before = game.roll().game();
        for (var player : List.of("Sara", "Easy bot")) {
            game.resign(player);
            game.undo();
            assertThat(game.game()).isEqualTo(before);
        }
    }

    @Test
    void inGeneralaTheDiceComeBackToTheTable() {
        var generala = solitaire().roll(3, 3, 3, 6, 6);
        var before = generala.game();
        generala.score(ONES).undo();
        assertThat(generala.game()).isEqualTo(before);
    }

    @Test
    void thereMustBeAMoveToTakeBack() {
        assertRefused(ErrorCode.NOTHING_TO_UNDO, game::undo);
        game.roll().undo();
        assertRefused(ErrorCode.NOTHING_TO_UNDO, game::undo);
    }

    @Test
    void movesAreFinalWithSeatsOrTheServicesDice() {
        var seats = new Settings(
                Settings.Lobby.NONE,
                2,
                Settings.Order.AS_LISTED,
                Settings.Access.SEATS,
                Settings.DicePolicy.ANY,
                false,
                null,
                true);
        for (var settings : List.of(seats, Sitting.SERVER_DICE)) {
            assertRefused(
                    ErrorCode.NOT_ALLOWED,
                    on(settings, BASIC.board()).with("Sara", 0).roll()::undo);
        }
    }
}
