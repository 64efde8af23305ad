package cubilete.engine;

import cubilete.text.Message;

/** The sentences for what can happen at any table. */
public final class Narrator {

    private Narrator() {}

    public static Message tell(Event event) {
        if (event instanceof Event.Created) {
            return Message.of("table.created");
        } else if (event instanceof Event.Joined joined) {
            return Message.of("table.joined", "player", joined.player());
        } else if (event instanceof Event.Invited invited) {
            return Message.of("table.invited", "player", invited.player());
        } else if (event instanceof Event.Left left) {
            return Message.of("table.left", "player", left.player());
        } else if (event instanceof Event.Started started) {
            return Message.of("table.started", "order", started.order());
        } else if (event instanceof Event.TimedOut timedOut) {
            return Message.of("table.timed-out", "player", timedOut.player());
        } else if (event instanceof Event.Resigned resigned) {
            return Message.of("table.resigned", "player", resigned.player());
        } else if (event instanceof Event.Undone) {
            return Message.of("table.undone");
        } else if (event instanceof Event.Finished finished) {
            return tell(finished);
        } else if (event instanceof Event.Rematched) {
            return Message.of("table.rematched");
        } else if (event instanceof Event.Anonymised anonymised) {
            return Message.of("table.anonymised", "player", anonymised.player());
        }
        throw new IllegalArgumentException("No sentence tells " + event.getClass());
    }

    public static Message tell(String player, Throw thrown) {
        return Message.of("table.rolled", "player", player, "dice", thrown.thrown());
    }

    /** Where the game stands, in a few words. */
    public static Message standing(Table table) {
        if (table.result() != null) {
            return tell(table.result());
        }
        if (table.hasTurn()) {
            return Message.of("table.to-play", "player", table.current().name());
        }
        return Message.of(table.isPlaying() ? "table.no-winner" : "table.waiting");
    }

    private static Message tell(Event.Finished finished) {
        var winners = finished.winners();
        return switch (finished.reason()) {
            case COMPLETED -> Message.of("table.won", "winners", winners, "count", winners.size());
            case SERVED_GENERALA -> Message.of("table.won-served", "winners", winners);
            case RESIGNATION ->
                winners.isEmpty()
                        ? Message.of("table.no-winner")
                        : Message.of("table.won-by-resignation", "winners", winners);
            case ALL_TRAPPED -> Message.of("table.all-trapped");
            case EVENT_LIMIT -> Message.of("table.event-limit");
        };
    }
}
