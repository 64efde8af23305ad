package cubilete.engine;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.oca.rules.OcaPreset;
import cubilete.oca.rules.OcaSitting;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class HistoryTest {

    @Property(seed = "11", tries = 100)
    void whatStandsIsWhatTakingBackOneUndoAtATimeLeaves(@ForAll @Size(max = 40) List<Boolean> undos) {
        var game = OcaSitting.on(OcaPreset.BASIC).with("Sara", 0);
        for (boolean undo : undos) {
            if (undo && game.table().canUndo()) {
                game.undo();
            } else {
                game.roll(1, 1);
            }
            if (!game.table().isPlaying()) {
                break;
            }
        }
        var standing = new ArrayList<Entry>();
        for (var entry : game.history().entries()) {
            if (entry.event() instanceof Event.Undone undone) {
                standing.removeIf(old -> old.seq() >= undone.firstSeq() && old.seq() <= undone.lastSeq());
            }
            standing.add(entry);
        }
        assertThat(game.history().standing()).isEqualTo(standing);
    }
}
