package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.codec.RowCodec;
import cubilete.game.store.GameRepository;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The list of public games that have a free seat. */
@Singleton
public class PublicGames {

    /** A game with the longest rules and names, as a row, a state and an answer. */
    private static final long MEMORY_PER_GAME = 64 * 1024;

    private static final Duration IDLE = Duration.ofHours(1);
    private static final Instant FAR_FUTURE = Instant.parse("9999-01-01T00:00:00Z");

    /** The last game of a page. Games that come and go do not shift the next page. */
    private record Cursor(Instant createdAt, UUID id) {

        static Cursor parse(String text) {
            try {
                var bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
                var createdAt = Instant.EPOCH.plus(bytes.getLong(), ChronoUnit.MICROS);
                if (bytes.remaining() == 2 * Long.BYTES
                        && createdAt.isAfter(Instant.EPOCH)
                        && createdAt.isBefore(FAR_FUTURE)) {
                    return new Cursor(createdAt, new UUID(bytes.getLong(), bytes.getLong()));
                }
                throw invalid();
            } catch (IllegalArgumentException | BufferUnderflowException e) {
                throw invalid();
            }
        }

        String text() {
            var bytes = ByteBuffer.allocate(3 * Long.BYTES)
                    .putLong(ChronoUnit.MICROS.between(Instant.EPOCH, createdAt))
                    .putLong(id.getMostSignificantBits())
                    .putLong(id.getLeastSignificantBits());
            return Base64.getUrlEncoder().encodeToString(bytes.array());
        }

        private static Refusal invalid() {
            return Reason.MALFORMED.at("cursor", "field.not-cursor");
        }
    }

    /**
     * Games, newest first.
     *
     * @param next the cursor of the page that follows, if one does
     * @param <G> the game
     */
    public record Page<G extends Game<G>>(
            List<StoredGame<G>> games, @Nullable String next) {}

    private final GameRepository games;
    private final GameQueries queries;
    private final Clock clock;

    PublicGames(GameRepository games, GameQueries queries, Clock clock) {
        this.queries = queries;
        this.games = games;
        this.clock = clock;
    }

    /** {@code cursor} is empty for the first page. */
    public <G extends Game<G>> Page<G> page(GameType<G> type, String cursor, int limit, Budget budget) {
        var from = cursor.isEmpty() ? new Cursor(FAR_FUTURE, new UUID(0, 0)) : Cursor.parse(cursor);
        budget.hold(limit * MEMORY_PER_GAME);
        var rows = games.listed(
                type.name(), RowCodec.FORMAT, clock.instant().minus(IDLE), from.createdAt(), from.id(), limit + 1);
        var page =
                rows.stream().limit(limit).map(row -> queries.read(type, row)).toList();
        if (rows.size() <= limit) {
            return new Page<>(page, null);
        }
        var last = rows.get(limit - 1);
        return new Page<>(page, new Cursor(last.createdAt, last.id).text());
    }
}
