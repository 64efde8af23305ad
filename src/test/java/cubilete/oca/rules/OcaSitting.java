package cubilete.oca.rules;

import cubilete.dice.Dice;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.engine.Sitting;
import cubilete.engine.ThrowInput;
import java.util.List;

/** A game of Oca under test. */
public final class OcaSitting extends Sitting<Oca> {

    public OcaSitting(Settings settings, Board board, Dice dice) {
        super(Oca.of(settings, board), dice, (game, level) -> OcaMove.PLAIN);
    }

    public static OcaSitting on(OcaPreset preset) {
        return on(preset.board());
    }

    public static OcaSitting on(Board board) {
        return on(Settings.CASUAL, board);
    }

    public static OcaSitting on(Settings settings, Board board) {
        return new OcaSitting(settings, board, Seed.of("oca"));
    }

    /** Seats a player whose piece stands on that square. */
    public OcaSitting with(String player, int square) {
        ask(new Command.Join(player, null, square));
        return this;
    }

    /** The player in turn throws these dice, or else the service's. */
    public OcaSitting roll(Integer... dice) {
        return move(null, dice);
    }

    public OcaSitting move(String player, Integer... dice) {
        ask(new OcaMove(player, ThrowInput.of(List.of(dice))));
        return this;
    }

    public int squareOf(String player) {
        return game().piece(player).square();
    }

    /** Of the last request. */
    public List<Leg> legs() {
        return events(OcaEvent.Moved.class).stream().map(OcaEvent.Moved::leg).toList();
    }
}
