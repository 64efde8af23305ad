package cubilete.engine;

import java.util.List;
import java.util.stream.Stream;

/**
 * How far play has come.
 *
 * @param lastSeat the seat whose turn ended last; -1 before the first
 * @param personMoved whether there is anything to undo
 * @param resignations who has resigned, the earliest first
 */
public record Progress(int lastSeat, int turnCount, int throwCount, boolean personMoved, List<String> resignations) {

    static final Progress NONE = new Progress(-1, 0, 0, false, List.of());

    Progress afterTurnOf(int seat) {
        return new Progress(seat, turnCount + 1, throwCount, personMoved, resignations);
    }

    Progress afterThrow(int number) {
        return new Progress(lastSeat, turnCount, number, personMoved, resignations);
    }

    Progress afterPersonsMove() {
        return new Progress(lastSeat, turnCount, throwCount, true, resignations);
    }

    /** A computer player never resigns unless a person asks. */
    Progress afterResignationOf(String player) {
        var longer = Stream.concat(resignations.stream(), Stream.of(player)).toList();
        return new Progress(lastSeat, turnCount, throwCount, true, longer);
    }
}
