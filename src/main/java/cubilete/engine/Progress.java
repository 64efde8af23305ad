package cubilete.engine;

/**
 * How far play has come.
 *
 * @param lastSeat the seat whose turn ended last; -1 before the first
 * @param personMoved whether there is anything to undo
 */
public record Progress(int lastSeat, int turnCount, int throwCount, boolean personMoved) {

    static final Progress NONE = new Progress(-1, 0, 0, false);

    Progress afterTurnOf(int seat) {
        return new Progress(seat, turnCount + 1, throwCount, personMoved);
    }

    Progress afterThrow(int number) {
        return new Progress(lastSeat, turnCount, number, personMoved);
    }

    Progress afterPersonsMove() {
        return new Progress(lastSeat, turnCount, throwCount, true);
    }
}
