package cubilete.engine;

import cubilete.error.ErrorCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A game's log, oldest first: all of it, or all after some event. */
public record History(List<Entry> entries) {

    /** The entries that no undo has taken back. */
    public List<Entry> standing() {
        // From the end, so that each undo is known before the entries that it takes back.
        var takenBack = new BitSet();
        var standing = new ArrayList<Entry>(entries.size());
        for (int index = entries.size() - 1; index >= 0; index--) {
            var entry = entries.get(index);
            if (entry.event() instanceof Event.Undone undone) {
                takenBack.set(undone.firstSeq(), undone.lastSeq() + 1);
            }
            if (!takenBack.get(entry.seq())) {
                standing.add(entry);
            }
        }
        Collections.reverse(standing);
        return standing;
    }

    /** The state that this log gives under the settings and rules of {@code game}. */
    public <G extends Game<G>> G replay(G game) {
        return replayFrom(game.unplayed());
    }

    /** The earliest event that an undo here takes back, which may be before these. */
    public int earliestUndone() {
        return entries.stream()
                .mapToInt(entry -> entry.event() instanceof Event.Undone undone ? undone.firstSeq() : Integer.MAX_VALUE)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** The state that these entries lead to from the one before them. No undo among them may reach further back. */
    public <G extends Game<G>> G replayFrom(G before) {
        var state = before;
        for (var entry : standing()) {
            state = state.evolve(entry.event());
        }
        return state;
    }

    /** The event that takes back the last request in which a person moved, with all that followed from it. */
    Event.Undone undo(Table table) {
        if (!table.settings().allowsUndo()) {
            throw ErrorCode.NOT_ALLOWED.because(
                    table.settings().owned() ? "rule.fair-dice-are-final" : "rule.moves-are-final");
        }
        if (!table.canUndo()) {
            throw ErrorCode.NOTHING_TO_UNDO.because(
                    table.status() == Status.FINISHED ? "rule.closed-for-good" : "rule.no-move-yet");
        }
        int request = 0;
        int lastSeq = 0;
        for (var entry : standing()) {
            if (entry.event() instanceof Event.InPlay move
                    && move.isChosen()
                    && (move.isAskedFor() || table.player(move.player()).isPerson())) {
                request = entry.request();
            }
            if (entry.request() == request) {
                lastSeq = entry.seq();
            }
        }
        return new Event.Undone(request, lastSeq, table.progress().throwCount());
    }

    History with(Entry entry) {
        var longer = new ArrayList<>(entries);
        longer.add(entry);
        return new History(longer);
    }
}
