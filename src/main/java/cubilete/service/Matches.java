package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import cubilete.json.Json;
import cubilete.store.EventRepository;
import cubilete.store.EventRow;
import cubilete.store.GameRepository;
import cubilete.store.GameRow;
import cubilete.store.RecentGames;
import cubilete.table.Code;
import cubilete.table.Game;
import cubilete.table.History;
import cubilete.table.Refusal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads stored games. */
@Singleton
public class Matches {

    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final GameRepository games;
    private final EventRepository events;

    private final RecentGames recent;

    Matches(GameRepository games, EventRepository events, RecentGames recent) {
        this.recent = recent;
        this.games = games;
        this.events = events;
    }

    <G extends Game<G>> Match<G> load(Kind<G> kind, String id) {
        return find(kind, id, games::load).orElseThrow(Matches::notFound);
    }

    /** The game as this replica last saved it, which may be out of date. */
    <G extends Game<G>> Optional<Match<G>> guess(Kind<G> kind, String id) {
        return find(kind, id, recent::take);
    }

    /** The whole log, up to the version that was read. */
    public History history(Match<?> match) {
        var rows = rows(match, 0, match.version());
        return new History(rows.stream()
                .map(row -> EventFormat.read(row, match.kind().format()))
                .toList());
    }

    public ObjectNode page(Match<?> match, int after, int limit) {
        int last = (int) Math.min(match.version(), (long) after + limit);
        var json = Json.object();
        var page = json.putArray("events");
        rows(match, after, last).forEach(row -> page.addRawValue(new RawValue(row.body)));
        return json.put("more", last < match.version());
    }

    private static <G extends Game<G>> Optional<Match<G>> find(
            Kind<G> kind, String id, Function<UUID, Optional<GameRow>> rows) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(valid -> rows.apply(UUID.fromString(valid)))
                .filter(row -> row.kind.equals(kind.name()))
                .map(row -> Match.read(kind, row));
    }

    private List<EventRow> rows(Match<?> match, int after, int last) {
        var rows = events.between(match.id(), after, last);
        if (rows.size() < last - after) {
            // It was deleted since it was read.
            throw notFound();
        }
        return rows;
    }

    private static Refusal notFound() {
        return Code.GAME_NOT_FOUND.because("There is no such game. Check the id, or create a game.");
    }
}
