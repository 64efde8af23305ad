package cubilete.game.owned;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.EventRenaming;
import cubilete.game.read.GameLogs;
import cubilete.game.store.EventRepository;
import cubilete.game.store.EventRow;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.text.Language;
import jakarta.inject.Singleton;
import java.util.ArrayList;

/** Gives an erased member a neutral name throughout one game's log. */
@Singleton
class GameAnonymiser {

    /** An event as a row, as an entry, and in the statement that saves it. */
    private static final long MEMORY_PER_CHARACTER = 5;

    private final EventRepository events;

    GameAnonymiser(EventRepository events) {
        this.events = events;
    }

    /** Returns the state that the log then gives. */
    <G extends Game<G>> G rewrite(StoredGame<G> game, EventRenaming renaming, Budget budget) {
        var entries = new ArrayList<Entry>();
        long characters = 0;
        for (int after = 0; after < game.version(); after += GameLogs.LONG) {
            var rewritten = new ArrayList<EventRow>();
            for (var row : events.between(game.id(), after, after + GameLogs.LONG)) {
                var renamed = rename(row, renaming, game);
                // The thousandth has a checkpoint, which must go.
                if (!renamed.equals(row) || row.seq() % GameLogs.LONG == 0) {
                    rewritten.add(renamed);
                }
                entries.add(EventCodec.read(renamed, game.type().codec()));
                characters += row.body().length();
            }
            budget.hold(characters * MEMORY_PER_CHARACTER);
            if (!rewritten.isEmpty()) {
                events.rewrite(game.id(), rewritten);
            }
        }
        return new History(entries).replay(game.state());
    }

    /** A message may name players whom its event is not about. */
    private static <G extends Game<G>> EventRow rename(EventRow row, EventRenaming renaming, StoredGame<G> game) {
        var before = Json.parse(row.body());
        ObjectNode json = before.deepCopy();
        renaming.apply(json);
        if (json.path("message").asText().contains(renaming.from())) {
            var event = EventCodec.read(json, game.type().codec());
            json.put("message", Language.ENGLISH.say(game.type().renderer().tell(event, game.state())));
        }
        return json.equals(before) ? row : new EventRow(row.seq(), row.request(), Json.write(json));
    }
}
