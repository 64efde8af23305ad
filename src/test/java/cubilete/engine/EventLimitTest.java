package cubilete.engine;

import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaSitting;
import cubilete.oca.rules.Square;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventLimitTest {

    private final OcaSitting game = on(BASIC).with("Sara", 0).roll(1, 1);

    @Test
    void anEndlessTurnEndsTheGameWithNoWinner() {
        var endless = on(Boards.of(1, 2, SHARE, Boards.every(1, 1, 2, number -> Square.jump(number, "", 0, true))));
        endless.ask(Command.Join.computer(BotLevel.EASY), new Command.Start());
        endless.assertEnded(EndReason.EVENT_LIMIT);
        assertThat(endless.history().entries().size()).isBetween(19_997, 20_000);
    }

    @Test
    void aMoveThatFitsIsPlayed() {
        var play = atVersion(19_997);
        play.apply(OcaMove.PLAIN);
        assertThat(play.game().table().isPlaying()).isTrue();
    }

    @Test
    void aMoveThatDoesNotFitEndsTheGameForGood() {
        var play = atVersion(19_998);
        assertThat(play.apply(OcaMove.PLAIN))
                .extracting(Play.Moment::event)
                .containsExactly(new Event.Finished(EndReason.EVENT_LIMIT, List.of()));
        assertRefused(ErrorCode.NOTHING_TO_UNDO, () -> play.undo(game.history()));
    }

    @Test
    void anUndoCountsAsAnEventToo() {
        var play = atVersion(19_999);
        play.undo(game.history());
        assertThat(play.game().table().status()).isEqualTo(Status.FINISHED);
        assertThat(play.version()).isEqualTo(20_000);
    }

    private Play<Oca> atVersion(int version) {
        return new Play<>(game.game(), version, Seed.of("limit"), (position, level) -> OcaMove.PLAIN);
    }
}
