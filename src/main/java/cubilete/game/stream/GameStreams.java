package cubilete.game.stream;

import com.google.common.primitives.Ints;
import cubilete.game.StoredGame;
import cubilete.game.store.EventRepository;
import cubilete.game.store.GameRepository;
import cubilete.game.view.EventWording;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.stream.EventLog;
import cubilete.platform.stream.EventStreams;
import cubilete.platform.stream.Wording;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionStage;

/** Games' logs as streams. */
@Singleton
public class GameStreams implements EventLog {
    private final EventStreams streams;
    private final GameRepository games;
    private final EventRepository events;

    GameStreams(EventStreams streams, GameRepository games, EventRepository events) {
        this.streams = streams;
        this.games = games;
        this.events = events;
    }

    public CompletionStage<Void> open(StoredGame<?> game, ApiRequest request) {
        var head = new Head(game.id(), game.version(), game.changedAt(), game.closesAt(), 0);
        var language = request.language();
        return streams.open(this, head, new Wording(language, null, new EventWording(game, language)::of), request);
    }

    @Override
    public List<Head> heads(Collection<UUID> ids) {
        return games.heads(ids).stream()
                .map(head -> new Head(head.id(), head.version(), head.changedAt(), head.closesAt(), 0))
                .toList();
    }

    @Override
    public List<Line> after(UUID id, long seq, int limit) {
        int after = Ints.saturatedCast(seq);
        return events.between(id, after, Ints.saturatedCast(seq + limit)).stream()
                .map(row -> new Line(row.seq(), row.body(), row.body().hashCode(), anyone -> true))
                .toList();
    }
}
