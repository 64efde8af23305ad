package cubilete.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Json;
import cubilete.store.GameRepository;
import cubilete.table.Game;
import cubilete.table.Refusal;
import jakarta.inject.Singleton;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.UUID;

/** The list of public games that have a free seat. */
@Singleton
public class Lobby {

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
            return Refusal.invalid("cursor", "must be the next of an earlier page. Leave it out for the first");
        }
    }

    private final GameRepository games;

    Lobby(GameRepository games) {
        this.games = games;
    }

    /** {@code cursor} is empty for the first page. */
    public <G extends Game<G>> ObjectNode page(Kind<G> kind, String cursor, int limit) {
        var from = cursor.isEmpty() ? new Cursor(FAR_FUTURE, new UUID(0, 0)) : Cursor.parse(cursor);
        var rows = games.listed(kind.name(), Instant.now().minus(IDLE), from.createdAt(), from.id(), limit + 1);
        var json = Json.object();
        var page = json.putArray("games");
        rows.stream().limit(limit).forEach(row -> page.add(GameView.json(Match.read(kind, row))));
        if (rows.size() > limit) {
            var last = rows.get(limit - 1);
            json.put("next", new Cursor(last.createdAt, last.id).text());
        }
        return json;
    }
}
