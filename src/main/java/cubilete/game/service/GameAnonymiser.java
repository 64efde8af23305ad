package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.EventRenaming;
import cubilete.game.store.EventRepository;
import cubilete.game.store.EventRow;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.UUID;

/** Gives an erased member a neutral name throughout one game. It stores nothing. */
@Singleton
class GameAnonymiser {
    /** An event as a row, as an entry, and in the statement that saves it. */
    private static final long MEMORY_PER_CHARACTER = 5;

    private final EventRepository events;
    private final GameQueries queries;
    private final GameDecider decider;

    GameAnonymiser(EventRepository events, GameQueries queries, GameDecider decider) {
        this.events = events;
        this.queries = queries;
        this.decider = decider;
    }

    <G extends Game<G>> Decision<G> decide(StoredGame<G> game, UUID member, RequestOptions options) {
        var tie = requireNonNull(game.seats().club());
        var newTie = tie.anonymising(member, game.table());
        if (newTie.equals(tie)) {
            return new Decision<>(game, GameResult.unchanged(game));
        }
        var renaming = new EventRenaming(
                tie.nameOf(member).orElseThrow(), newTie.nameOf(member).orElseThrow());
        var entries = new ArrayList<Entry>();
        var rewritten = new ArrayList<EventRow>();
        long characters = 0;
        for (int after = 0; after < game.version(); after += GameLogs.LONG) {
            for (var row : events.between(game.id(), after, Math.min(game.version(), after + GameLogs.LONG))) {
                characters += row.body.length();
                // The thousandth has a checkpoint, which must go.
                if (rename(row, renaming, game) || row.seq % GameLogs.LONG == 0) {
                    rewritten.add(row);
                }
                entries.add(EventCodec.read(row, game.type().codec()));
            }
            options.budget().hold(characters * MEMORY_PER_CHARACTER);
        }
        queries.requireSameNames(game);
        var retold = game.retold(new History(entries).replay(game.state()), Seats.in(newTie));
        try (var change = decider.begin(retold, decider.policy(retold, options), options.budget())) {
            var result = change.anonymised(renaming.to());
            return new Decision<>(retold, result, result, rewritten);
        }
    }

    /** Returns whether the row has changed. A message may name players whom its event is not about. */
    private static <G extends Game<G>> boolean rename(EventRow row, EventRenaming renaming, StoredGame<G> game) {
        var before = Json.parse(row.body);
        ObjectNode json = before.deepCopy();
        renaming.apply(json);
        if (json.path("message").asText().contains(renaming.from())) {
            var event = EventCodec.read(json, game.type().codec());
            json.put("message", Language.ENGLISH.say(game.type().renderer().tell(event, game.state())));
        }
        if (json.equals(before)) {
            return false;
        }
        row.body = Json.write(json);
        return true;
    }
}
