package cubilete.webhook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.log.ClubEvent;
import cubilete.club.member.ClubPolicy;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.db.WordColumn;
import cubilete.text.Language;
import cubilete.text.Words;
import jakarta.persistence.Converter;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A cursor on a club's log. It is due while the log has more for it, and a replica that delivers it holds a lease on it. */
@Entity
@Table(name = "club_webhooks")
@IdClass(ClubKey.class)
public class Webhook {

    public static final int MAX_PER_CLUB = 10;

    /** How long one event is tried for. */
    private static final Duration PATIENCE = Duration.ofDays(3);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

    /** Longer than a delivery and the time between two saves together. */
    private static final Duration LEASE = Sender.PATIENCE.plusSeconds(5);

    @Converter(autoApply = true)
    static class LanguageColumn extends WordColumn<Language> {
        LanguageColumn() {
            super(Language.class);
        }
    }

    @Converter(autoApply = true)
    static class CauseColumn extends WordColumn<Failure.Cause> {
        CauseColumn() {
            super(Failure.Cause.class);
        }
    }

    @Id
    public UUID clubId;

    @Id
    public UUID id;

    public String url;

    /** The words of those that it wants; empty for all. */
    public List<String> types;

    public String secret;
    Language language;

    // Who added it, and with which token.
    UUID creatorId;
    byte[] creatorHash;

    Instant createdAt;

    // How far it has come, how far the log has, and when the first event between them happened.
    public long deliveredSeq;
    long loggedSeq;

    @Nullable
    Instant waitingSince;

    /** The next try, or the end of the lease. Null when it is level with the log, or has stopped. */
    @Nullable
    Instant dueAt;

    @Nullable
    UUID lease;

    // How the next event has been failing.
    public @Nullable Instant failingSince;
    private int tries;
    private Failure.@Nullable Cause failure;
    private @Nullable Integer failureStatus;

    Webhook() {}

    Webhook(Club club, ClubPolicy creator, WebhookService.Setup setup, Instant now) {
        clubId = club.id;
        id = UUID.randomUUID();
        url = setup.url().toString();
        types = setup.types().stream().distinct().map(Words::of).toList();
        secret = "whsec_" + Base64.getEncoder().encodeToString(Seed.random().bytes());
        language = setup.language();
        creatorId = creator.requireMember().id;
        creatorHash = creator.tokenHash();
        createdAt = now;
        deliveredSeq = club.lastSeq;
        loggedSeq = club.lastSeq;
    }

    /** A second, and twice as long after each failure. Up to a quarter less, so that those that failed together spread out. */
    static Duration pauseAfter(int tries, Duration asked) {
        long full = Comparators.min(Duration.ofSeconds(1L << Math.min(tries - 1, 12)), LONGEST_PAUSE)
                .toMillis();
        var own = Duration.ofMillis(full - ThreadLocalRandom.current().nextLong(full / 4));
        return Comparators.max(own, Comparators.min(asked, LONGEST_RETRY_AFTER));
    }

    static Refusal notFound() {
        return ErrorCode.NOT_FOUND.because("webhook.not-found");
    }

    /** Empty unless the next event has failed. */
    public Optional<Failure> trouble() {
        return failingSince == null
                ? Optional.empty()
                : Optional.of(new Failure(requireNonNull(failure), requireNonNull(failureStatus), Duration.ZERO));
    }

    public boolean hasStopped() {
        return failingSince != null && dueAt == null;
    }

    boolean wants(ClubEvent event) {
        return types.isEmpty() || types.contains(Words.of(event.type()));
    }

    void wake(long lastSeq, Instant now) {
        if (!hasStopped()) {
            loggedSeq = lastSeq;
            dueAt = requireNonNullElse(dueAt, now);
            waitingSince = requireNonNullElse(waitingSince, now);
        }
    }

    /** Each renewal has a new id. If a failover loses one, its holder's next save does not match, and that replica stops. */
    void takeLease(Instant now) {
        lease = UUID.randomUUID();
        dueAt = now.plus(LEASE);
    }

    /** Moves the cursor, and renews the lease if there is more. {@code nextAt} is when the next event happened. */
    void advance(long seq, Instant nextAt, Instant now) {
        if (seq != deliveredSeq) {
            deliveredSeq = seq;
            tries = 0;
            failingSince = null;
        }
        takeLease(now);
        waitingSince = nextAt;
        if (deliveredSeq >= loggedSeq) {
            dueAt = null;
            waitingSince = null;
        }
    }

    /** Ends the lease early. */
    void release(Instant now) {
        lease = null;
        dueAt = dueAt == null ? null : now;
    }

    /** Ends the lease, and leaves the next event for later or, in the end, for good. */
    void fail(Failure how, Instant now) {
        lease = null;
        tries++;
        failingSince = requireNonNullElse(failingSince, now);
        failure = how.cause();
        failureStatus = how.status();
        dueAt = how.isFinal() || failingSince.plus(PATIENCE).isBefore(now)
                ? null
                : now.plus(pauseAfter(tries, how.retryAfter()));
    }
}
