package cubilete.webhook;

import com.google.common.collect.Comparators;
import cubilete.club.ClubEvent;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Language;
import cubilete.text.Words;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A cursor on a club's log.
 *
 * @param types the words of those that it wants; empty for all
 * @param trouble null unless the next event has failed
 */
public record Webhook(
        UUID club,
        UUID id,
        URI url,
        List<String> types,
        Language language,
        String secret,
        int deliveredSeq,
        @Nullable Trouble trouble) {

    public static final int MAX_PER_CLUB = 10;

    /** How long one event is tried for. */
    public static final Duration PATIENCE = Duration.ofDays(3);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    /** How a delivery has been failing. */
    public record Trouble(Instant since, int tries, Failure last, boolean stopped) {}

    public static String newSecret() {
        return "whsec_" + Base64.getEncoder().encodeToString(Seed.random().bytes());
    }

    /** A second, and twice as long after each failure. */
    public static Duration pauseAfter(int tries) {
        return Comparators.min(Duration.ofSeconds(1L << Math.min(tries - 1, 12)), LONGEST_PAUSE);
    }

    public static Refusal notFound() {
        return ErrorCode.NOT_FOUND.because("webhook.not-found");
    }

    public boolean wants(ClubEvent event) {
        return types.isEmpty() || types.contains(Words.of(event.type()));
    }

    @Override
    public String toString() {
        return "Webhook";
    }
}
