package cubilete.service;

import cubilete.store.GameRepository;
import cubilete.store.GameWriter;
import cubilete.store.ReplyRepository;
import cubilete.store.ReplyRow;
import cubilete.store.Signals;
import cubilete.table.Code;
import cubilete.table.Command;
import cubilete.table.Game;
import cubilete.table.Refusal;
import cubilete.work.Workshop;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one path by which any game changes: load, authorise, decide, save, announce. It takes no lock. A request that
 * loses a race starts again, and is judged against the state that it then meets.
 */
@Singleton
public class GameService {

    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(10);

    private final Matches matches;
    private final GameRepository games;
    private final ReplyRepository replies;
    private final GameWriter writer;
    private final Signals signals;
    private final Workshop workshop;
    private final MeterRegistry metrics;

    GameService(
            Matches matches,
            GameRepository games,
            ReplyRepository replies,
            GameWriter writer,
            Signals signals,
            Workshop workshop,
            MeterRegistry metrics) {
        this.matches = matches;
        this.games = games;
        this.replies = replies;
        this.writer = writer;
        this.signals = signals;
        this.workshop = workshop;
        this.metrics = metrics;
    }

    /** The game as it stands, once a turn whose time has passed is played. */
    public <G extends Game<G>> Match<G> read(Kind<G> kind, String id) {
        return untilSaved(kind, Caller.SERVICE, place -> {
            var match = matches.load(kind, id);
            if (!match.isOverdue()) {
                return Optional.of(match);
            }
            var change = new Change<>(match, Caller.SERVICE, Actor.ANYONE, place);
            change.apply(new Command.TimeOut());
            return save(change, null) ? Optional.of(change.after()) : Optional.empty();
        });
    }

    public <G extends Game<G>> Answer create(Kind<G> kind, Caller caller, Setup setup) {
        var key = secretKey(caller);
        return untilSaved(kind, caller, place -> {
            var earlier = key.flatMap(sent -> replies.toCreation(sent.hash()).map(sent::open));
            if (earlier.isPresent()) {
                return earlier;
            }
            var blank = Match.blank(kind, setup.settings(), setup.rules(), setup.seed(), Seats.NONE);
            var change = new Change<>(blank, caller, Actor.ANYONE, place);
            change.seat(setup.joins());
            if (!setup.settings().lobby() && !setup.joins().isEmpty()) {
                change.apply(new Command.Start());
            }
            return commit(change, caller, change.answer());
        });
    }

    /** Runs an action against the game, as often as it takes to save the result. */
    public <G extends Game<G>> Answer change(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        return changeUnread(kind, id, caller, role, action)
                .orElseGet(() -> readAndChange(kind, id, caller, role, action));
    }

    private <G extends Game<G>> Answer readAndChange(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        var key = caller.retryKey();
        return untilSaved(kind, caller, place -> {
            // The game is read before the reply: a twin request that commits in between then fails our save.
            var match = read(kind, id);
            var earlier = key == null
                    ? null
                    : replies.toChange(match.id(), key.hash()).orElse(null);
            if (key != null && earlier != null) {
                // A true repeat proves its token, even one whose seat the first request freed.
                Actor.of(match, caller.token(), key.repeats(earlier) ? Role.ANYONE : role);
                return Optional.of(key.open(earlier));
            }
            var change = begin(match, caller, role, place);
            return commit(change, caller, action.apply(change));
        });
    }

    public <G extends Game<G>> Answer join(Kind<G> kind, String id, Caller caller, Command.Join join) {
        secretKey(caller);
        return change(kind, id, caller, join.bot() == null ? Role.ANYONE : Role.HOST, change -> {
            change.seat(List.of(join));
            return change.answer();
        });
    }

    public <G extends Game<G>> void delete(Kind<G> kind, String id, Caller caller) {
        untilSaved(kind, caller, place -> {
            var match = read(kind, id);
            Actor.of(match, caller.token(), Role.HOST).requireNobodyElsePlaying(match.table());
            caller.requireVersion(match.version());
            return Optional.of(match).filter(found -> delete(found.id(), found.version()));
        });
    }

    boolean delete(UUID id, int version) {
        boolean deleted = games.deleteAt(id, version);
        if (deleted) {
            signals.announce(id);
        }
        return deleted;
    }

    /**
     * The short way, with no read: acts on the game as this replica last saved it. Only a successful save proves that
     * the guess was right and the retry key new, so any other outcome counts for nothing.
     */
    private <G extends Game<G>> Optional<Answer> changeUnread(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        try (var place = workshop.claim(Workshop.Job.LONG_REQUEST, caller.budget())) {
            return matches.guess(kind, id).filter(match -> !match.isOverdue()).flatMap(match -> {
                var change = begin(match, caller, role, place);
                var answer = action.apply(change);
                return change.isEmpty() || change.isDeserted() ? Optional.empty() : commit(change, caller, answer);
            });
        } catch (Refusal unproven) {
            return Optional.empty();
        }
    }

    private static <G extends Game<G>> Change<G> begin(Match<G> match, Caller caller, Role role, Workshop.Place place) {
        var actor = Actor.of(match, caller.token(), role);
        caller.requireVersion(match.version());
        return new Change<>(match, caller, actor, place);
    }

    private Optional<Answer> commit(Change<?> change, Caller caller, Answer answer) {
        var reply = caller.retryKey() == null ? null : caller.retryKey().seal(answer);
        return save(change, reply) ? Optional.of(answer) : Optional.empty();
    }

    private boolean save(Change<?> change, @Nullable ReplyRow reply) {
        var match = change.before();
        if (change.isDeserted()) {
            return delete(match.id(), match.version());
        }
        if (change.isEmpty() && reply == null) {
            return true;
        }
        boolean saved = writer.save(change.write(reply), change.rematchWrite());
        if (saved) {
            metrics.counter("cubilete.moves", "game", match.kind().name()).increment();
            signals.announce(match.id());
        }
        return saved;
    }

    private <T> T untilSaved(Kind<?> kind, Caller caller, Function<Workshop.Place, Optional<T>> attempt) {
        var limit = Instant.now().plus(PATIENCE);
        do {
            try (var place = workshop.claim(Workshop.Job.LONG_REQUEST, caller.budget())) {
                var result = attempt.apply(place);
                if (result.isPresent()) {
                    return result.get();
                }
            }
            metrics.counter("cubilete.conflicts", "game", kind.name()).increment();
            // Whoever won may still be committing.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE.toNanos()));
        } while (Instant.now().isBefore(limit));
        throw Code.UNAVAILABLE.because("Too many requests are racing for this game. Try again in a moment.");
    }

    private static Optional<RetryKey> secretKey(Caller caller) {
        var key = Optional.ofNullable(caller.retryKey());
        key.ifPresent(RetryKey::requireSecret);
        return key;
    }
}
