package cubilete.oca.rules;

import cubilete.oca.rules.Leg.Cause;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a throw takes a piece that has the board to itself.
 *
 * @param rest how many turns its player then misses
 */
public record Route(List<Leg> legs, int rest, boolean rollAgain) {

    public static Route of(Board board, int from, List<Integer> dice) {
        for (var opening : board.openings()) {
            if (from == Board.START && opening.matches(dice)) {
                return new Route(List.of(new Leg(from, opening.to(), Cause.OPENING)), 0, false);
            }
        }
        var legs = new ArrayList<Leg>();
        int stride = dice.stream().mapToInt(Integer::intValue).sum();
        int last = board.lastSquare();
        int at = from;
        // This ends on any board: the piece turns round once at most, and Start and the last square have no effect.
        for (var cause = Cause.ADVANCE; ; cause = Cause.REPEAT) {
            int to = Math.max(Board.START, at + stride);
            legs.add(new Leg(at, Math.min(to, last), cause));
            if (to > last && board.exactFinish()) {
                to = Math.max(Board.START, 2 * last - to);
                legs.add(new Leg(last, to, Cause.BOUNCE));
                stride = -stride;
            }
            at = to;
            var square = board.square(at).orElse(null);
            if (square == null) {
                return new Route(List.copyOf(legs), 0, false);
            }
            if (square.effect() == Square.Effect.JUMP) {
                legs.add(new Leg(at, square.to(), Cause.JUMP));
            }
            if (square.effect() != Square.Effect.REPEAT) {
                return new Route(List.copyOf(legs), square.to() == last ? 0 : square.turns(), square.rollAgain());
            }
        }
    }

    public int end() {
        return legs.get(legs.size() - 1).to();
    }
}
