package cubilete.platform.json;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;

/** The last item of a page, by what the list is sorted on. Items that come and go do not shift the next page. */
public record Cursor(long rank, UUID id) {
    /** Comes before every item of a list that descends. */
    public static final Cursor TOP = of(Instant.parse("9999-01-01T00:00:00Z"), new UUID(0, 0));

    /** The same, for a list that descends by a figure and not by time. */
    public static final Cursor BEST = new Cursor(Long.MAX_VALUE, new UUID(0, 0));

    public static Cursor of(Instant time, UUID id) {
        return new Cursor(time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000, id);
    }

    /** Empty text stands for the first page. */
    public static Optional<Cursor> parse(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try {
            var bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
            if (bytes.remaining() == 3 * Long.BYTES) {
                return Optional.of(new Cursor(bytes.getLong(), new UUID(bytes.getLong(), bytes.getLong())));
            }
        } catch (IllegalArgumentException e) {
            throw invalid();
        }
        throw invalid();
    }

    /** For a list that is sorted by time. */
    public Instant time() {
        if (rank <= 0 || rank > TOP.rank) {
            throw invalid();
        }
        return Instant.EPOCH.plus(rank, ChronoUnit.MICROS);
    }

    public String text() {
        var bytes = ByteBuffer.allocate(3 * Long.BYTES)
                .putLong(rank)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits());
        return Base64.getUrlEncoder().encodeToString(bytes.array());
    }

    private static Refusal invalid() {
        return Reason.MALFORMED.at("cursor", "field.not-cursor");
    }
}
