package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.DOBLE;
import static cubilete.generala.rules.Box.FULL;
import static cubilete.generala.rules.Box.GENERALA;
import static cubilete.generala.rules.Box.GENERALA_DOBLE;
import static cubilete.generala.rules.Box.ONES;
import static cubilete.generala.rules.Box.SIXES;
import static cubilete.generala.rules.GeneralaSitting.playing;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import cubilete.error.ErrorCode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndOfGameTest {

    @Test
    void elevenRoundsLeaveOneBoxUnused() {
        var game = solitaire();
        Stream.of(Box.values()).limit(10).forEach(box -> game.write(box, 0));
        assertThat(game.game().round()).isEqualTo(11);
        game.write(GENERALA, 50).assertEnded(EndReason.COMPLETED, "Sara");
        assertThat(game.game().rules().openOn(game.card())).containsExactly(GENERALA_DOBLE);
        assertRefused(ErrorCode.GAME_FINISHED, game::roll);
    }

    @Test
    void theHighestTotalWins() {
        var game = playing(new House().rounds(2), "Sara", "Juan");
        game.write(FULL, 30).write(DOBLE, 10).write(ONES, 3).write(SIXES, 24);
        game.assertEnded(EndReason.COMPLETED, "Juan");
    }

    @Test
    void tiedPlayersShareTheWin() {
        var game = playing(new House().rounds(1), "Sara", "Juan", "Ana");
        game.write(FULL, 30).write(DOBLE, 10).write(SIXES, 30);
        game.assertEnded(EndReason.COMPLETED, "Sara", "Ana");
    }

    @Test
    void whoResignsKeepsTheirCardButCannotWin() {
        var game = playing(new House().rounds(1), "Sara", "Juan", "Ana").write(GENERALA, 50);
        game.resign("Sara");
        game.write(ONES, 2).write(ONES, 1).assertEnded(EndReason.COMPLETED, "Juan");
        assertThat(game.card().total()).isEqualTo(50);
    }

    @Test
    void resigningEndsOnlyOnesOwnTurn() {
        var game = playing(new House(), "Sara", "Juan", "Ana", "Luis").roll(1, 2, 3, 4, 5);
        game.resign("Juan");
        assertThat(game.turn().dice()).containsExactly(1, 2, 3, 4, 5);
        game.resign("Sara");
        assertThat(game.turn()).isEqualTo(Turn.fresh(game.game().rules()));
        assertThat(game.inTurn()).isEqualTo("Ana");
    }

    @Test
    void theGameEndsWhenTheLastToPlayResigns() {
        var game = playing(new House().rounds(1), "Sara", "Juan", "Ana")
                .write(ONES, 1)
                .write(ONES, 2);
        game.resign("Ana");
        game.assertEnded(EndReason.COMPLETED, "Juan");
    }
}
