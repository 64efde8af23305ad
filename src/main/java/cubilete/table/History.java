package cubilete.table;

import java.util.ArrayList;
import java.util.List;

/** A game's whole log, oldest first. */
public record History(List<Entry> entries) {

    /** The entries that no undo has taken back. */
    public List<Entry> standing() {
        var standing = new ArrayList<Entry>();
        for (var entry : entries) {
            if (entry.event() instanceof Event.Undone undone) {
                standing.removeIf(old -> old.seq() >= undone.firstSeq() && old.seq() <= undone.lastSeq());
            }
            standing.add(entry);
        }
        return standing;
    }

    /** The state that this log gives under the settings and rules of {@code game}. */
    public <G extends Game<G>> G replay(G game) {
        var state = game.unplayed();
        for (var entry : standing()) {
            state = state.evolve(entry.event());
        }
        return state;
    }

    /** The event that takes back the last request in which a person moved, with all that followed from it. */
    Event.Undone undo(Table table) {
        if (!table.settings().allowsUndo()) {
            throw Code.NOT_ALLOWED.because("Moves are final here. Undo needs an open game where dice may be supplied.");
        }
        if (!table.canUndo()) {
            throw Code.NOTHING_TO_UNDO.because(
                    table.status() == Status.FINISHED
                            ? "This game is closed for good. Play its rematch."
                            : "There is no move to take back. Make one first.");
        }
        int request = 0;
        int lastSeq = 0;
        for (var entry : standing()) {
            if (entry.event() instanceof Event.InPlay move
                    && move.isChosen()
                    && (move instanceof Event.Resigned
                            || table.player(move.player()).isPerson())) {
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
