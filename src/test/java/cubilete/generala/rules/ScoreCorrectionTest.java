package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Sitting;
import cubilete.error.ErrorCode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScoreCorrectionTest {

    private static void correct(GeneralaSitting game, String player, Box box, int points) {
        game.ask(new ScoreCorrection(player, box, box, points));
    }

    @Test
    void winnersAndPlacesFollowAfterTheEndAndUndoTakesItBack() {
        var game = GeneralaSitting.playing(new House().rounds(1), "Sara", "Juan", "Ana");
        game.write(Box.FOURS, 8).write(Box.SIXES, 12).write(Box.ONES, 3).assertEnded(EndReason.COMPLETED, "Juan");
        correct(game, "Sara", Box.FOURS, 12);
        game.assertEnded(EndReason.COMPLETED, "Sara", "Juan");
        assertThat(game.events())
                .containsExactly(new GeneralaEvent.Corrected(
                        "Sara",
                        Box.FOURS,
                        Box.FOURS,
                        12,
                        8,
                        Map.of("Sara", 12, "Juan", 12, "Ana", 3),
                        Map.of("Sara", 1, "Juan", 1, "Ana", 3),
                        List.of("Sara", "Juan")));
        game.undo();
        game.assertEnded(EndReason.COMPLETED, "Juan");
    }

    @Test
    void theTurnUnderWayGoesOn() {
        var game = GeneralaSitting.playing(new House(), "Sara", "Juan")
                .write(Box.FULL, 30)
                .roll(1, 2, 3, 4, 5);
        var turn = game.turn();
        correct(game, "Sara", Box.FULL, 0);
        assertThat(game.turn()).isEqualTo(turn);
        assertThat(game.inTurn()).isEqualTo("Juan");
        assertThat(game.card().total()).isZero();
    }

    @Test
    void aWinByResignationStands() {
        var game = GeneralaSitting.playing(new House(), "Sara", "Juan").write(Box.FULL, 0);
        game.resign("Sara");
        correct(game, "Sara", Box.FULL, 35);
        game.assertEnded(EndReason.RESIGNATION, "Juan");
    }

    @Test
    void aCardThatTheRulesCannotGiveIsRefused() {
        var game = GeneralaSitting.solitaire()
                .write(Box.GENERALA, 50)
                .write(Box.GENERALA_DOBLE, 100)
                .write(Box.FOURS, 8);
        assertInvalid("points", () -> correct(game, null, Box.FOURS, 13));
        assertInvalid("points", () -> correct(game, null, Box.GENERALA, 0));
        assertRefused(ErrorCode.BOX_NOT_ALLOWED, () -> correct(game, null, Box.FULL, 30));
        correct(game, null, Box.GENERALA_DOBLE, 0);
        correct(game, null, Box.GENERALA, 0);
        assertInvalid("points", () -> correct(game, null, Box.GENERALA_DOBLE, 100));

        var strict =
                GeneralaSitting.solitaire(new House().crossGeneralaDobleFirst()).write(Box.GENERALA, 50);
        assertInvalid("points", () -> correct(strict, null, Box.GENERALA, 0));
    }

    @Test
    void itNeitherMakesNorUnmakesAServedWin() {
        var house = new House().servedGeneralaWins();
        var playing = GeneralaSitting.solitaire(house).write(Box.GENERALA, 50);
        assertInvalid("points", () -> correct(playing, null, Box.GENERALA, 55));
        var won = GeneralaSitting.solitaire(house).write(Box.GENERALA, 55);
        assertInvalid("points", () -> correct(won, null, Box.GENERALA, 50));
        var bySixes =
                GeneralaSitting.solitaire(house).write(Box.ONES, 2).write(Box.SIXES, Hand.of(6, 6, 6, 6, 6), true);
        assertInvalid("points", () -> correct(bySixes, null, Box.SIXES, 12));
        correct(bySixes, null, Box.ONES, 3);
    }

    @Test
    void itNeedsAGameWhereUndoIsAllowed() {
        var fair = GeneralaSitting.playing(Sitting.SERVER_DICE, new House(), "Sara")
                .roll()
                .score(Box.ONES);
        assertRefused(ErrorCode.NOT_ALLOWED, () -> correct(fair, null, Box.ONES, 5));
        var over = GeneralaSitting.playing(new House().rounds(1), "Sara", "Juan")
                .write(Box.ONES, 1)
                .write(Box.ONES, 2);
        assertInvalid("player", () -> correct(over, null, Box.ONES, 5));
        over.ask(new Command.Rematch("next", false));
        assertRefused(ErrorCode.GAME_FINISHED, () -> correct(over, "Sara", Box.ONES, 5));
    }

    @Test
    void aScoreMovesToAnOpenBoxAndLeavesItsOwnOpen() {
        var game = GeneralaSitting.solitaire().write(Box.FOURS, 16).write(Box.GENERALA, 50);

        assertRefused(ErrorCode.BOX_CLOSED, () -> game.ask(new ScoreCorrection(null, Box.FOURS, Box.GENERALA, 50)));
        assertRefused(ErrorCode.BOX_NOT_ALLOWED, () -> game.ask(new ScoreCorrection(null, Box.ONES, Box.POKER, 40)));
        assertInvalid("points", () -> game.ask(new ScoreCorrection(null, Box.FOURS, Box.POKER, 16)));
        assertInvalid("points", () -> game.ask(new ScoreCorrection(null, Box.GENERALA, Box.GENERALA_DOBLE, 100)));
        game.ask(new ScoreCorrection(null, Box.FOURS, Box.GENERALA_DOBLE, 100));

        assertThat(game.card().scores()).isEqualTo(Map.of(Box.GENERALA, 50, Box.GENERALA_DOBLE, 100));
        assertInvalid("from", () -> game.ask(new ScoreCorrection(null, Box.GENERALA, Box.POKER, 40)));
        game.undo();
        assertThat(game.card().scores()).isEqualTo(Map.of(Box.FOURS, 16, Box.GENERALA, 50));
    }

    @Test
    void aMoveLeavesNoCardThatTheRulesForbid() {
        var strict = GeneralaSitting.solitaire(new House().crossGeneralaDobleFirst())
                .write(Box.GENERALA_DOBLE, 0)
                .write(Box.GENERALA, 0);
        assertInvalid("from", () -> strict.ask(new ScoreCorrection(null, Box.GENERALA_DOBLE, Box.ONES, 0)));

        var playing =
                GeneralaSitting.solitaire(new House().servedGeneralaWins()).write(Box.ONES, 5);
        assertInvalid("points", () -> playing.ask(new ScoreCorrection(null, Box.ONES, Box.GENERALA, 55)));
    }
}
