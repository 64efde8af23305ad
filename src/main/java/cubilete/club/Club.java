package cubilete.club;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Ids;
import java.time.Instant;
import java.util.UUID;

/**
 * A lasting group of players.
 *
 * @param rules by kind of game, as they were given
 * @param lastSeq of its log
 */
public record Club(
        UUID id, String name, Joining joining, JsonNode rules, int memberCount, int lastSeq, Instant createdAt) {
    public static final int MAX_MEMBERS = 100_000;

    /** Who adds members. */
    public enum Joining {
        OPEN,
        ORGANISER
    }

    public static Refusal notFound() {
        return ErrorCode.CLUB_NOT_FOUND.because("club.not-found");
    }

    public static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Club::notFound);
    }
}
