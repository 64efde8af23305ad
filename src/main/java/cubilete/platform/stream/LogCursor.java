package cubilete.platform.stream;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A watcher's place in a log. After a failover the log may be shorter than that, or have other events under the same
 * numbers, so the cursor also remembers the last event itself.
 *
 * @param mark the hash of event {@code seq}
 * @param checkedAt when the log had last changed, the last time that the mark was found in the log
 */
record LogCursor(long seq, int mark, Instant checkedAt) {

    static final LogCursor START = new LogCursor(0, 0, Instant.EPOCH);

    /** With {@link #PAGE_CHARACTERS}, bounds what is held for a watcher who stops reading. */
    private static final int PAGE_EVENTS = 64;

    private static final int PAGE_CHARACTERS = 16 * 1024;

    /** It has a name, so a client that does not know it never takes it for an event. */
    private static final String RESET = "event: reset\nid: 0\ndata: {\"type\":\"reset\",\"seq\":0}\n\n";

    /** What to send, and where that leaves the watcher. */
    record Step(boolean resets, List<EventLog.Line> events, LogCursor next) {

        static final Step AGAIN = new Step(true, List.of(), START);

        String frames(Wording wording) {
            return resets
                    ? RESET
                    : events.stream()
                            .filter(wording::tells)
                            .map(event -> "id: " + event.seq() + "\ndata: "
                                    + wording.reword().apply(event.body()) + "\n\n")
                            .collect(joining());
        }
    }

    static LogCursor after(long seq, EventLog.Head head, EventLog log) {
        var last = seq == 0 ? List.<EventLog.Line>of() : log.after(head.id(), seq - 1, 1);
        return new LogCursor(seq, last.isEmpty() ? 0 : last.get(0).mark(), head.changedAt());
    }

    boolean isLevelWith(EventLog.Head head) {
        return seq == head.version() && checkedAt.equals(head.changedAt());
    }

    Step advance(EventLog.Head head, EventLog log) {
        if (seq > head.version()) {
            return Step.AGAIN;
        }
        var page = new ArrayList<EventLog.Line>();
        int characters = 0;
        var next = this;
        for (var event : log.after(head.id(), seq - 1, 1 + (int) Math.min(head.version() - seq, PAGE_EVENTS))) {
            if (event.seq() > head.version()) {
                break;
            } else if (event.seq() == seq && event.mark() != mark) {
                return Step.AGAIN;
            } else if (event.seq() > seq) {
                page.add(event);
                characters += event.body().length();
            }
            next = new LogCursor(event.seq(), event.mark(), head.changedAt());
            if (characters > PAGE_CHARACTERS) {
                break;
            }
        }
        return new Step(false, page, next);
    }
}
