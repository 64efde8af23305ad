package cubilete.table;

/** The sentences for what can happen at any table. */
public final class Narrator {

    private Narrator() {}

    public static String tell(Event event) {
        if (event instanceof Event.Joined joined) {
            return joined.player() + " joins";
        } else if (event instanceof Event.Left left) {
            return left.player() + " leaves";
        } else if (event instanceof Event.Started started) {
            return "The game starts. Order of play: " + Words.commas(started.order());
        } else if (event instanceof Event.TimedOut timedOut) {
            return timedOut.player() + " runs out of time";
        } else if (event instanceof Event.Resigned resigned) {
            return resigned.player() + " resigns";
        } else if (event instanceof Event.Undone) {
            return "The last move is taken back";
        } else if (event instanceof Event.Finished finished) {
            return tell(finished);
        }
        return event instanceof Event.Rematched ? "A rematch begins" : "The game is created";
    }

    /** Where the game stands, in a few words. */
    public static String standing(Table table) {
        if (table.result() != null) {
            return tell(table.result());
        }
        return table.isPlaying() ? table.current().name() + " to play" : "Waiting to start";
    }

    private static String tell(Event.Finished finished) {
        var names = Words.commas(finished.winners());
        return switch (finished.reason()) {
            case COMPLETED -> names + (finished.winners().size() == 1 ? " wins" : " share the win");
            case SERVED_GENERALA -> names + " wins with a served generala";
            case RESIGNATION -> names.isEmpty() ? "The game ends with no winner" : names + " wins by resignation";
            case ALL_TRAPPED -> "Every player is trapped. The game is a draw";
            case EVENT_LIMIT -> "The game has reached its limit of 20,000 events, and ends with no winner";
        };
    }
}
