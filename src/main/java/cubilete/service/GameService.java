package cubilete.service;

import cubilete.store.ReplyRepository;
import cubilete.table.Command;
import cubilete.table.Game;
import cubilete.table.Refusal;
import cubilete.work.Workshop;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The one path by which any game changes: load, authorise, decide, save. A request that loses a race starts again,
 * and is judged against the state that it then meets.
 */
@Singleton
public class GameService {

    private final Matches matches;
    private final ReplyRepository replies;
    private final Ledger ledger;

    GameService(Matches matches, ReplyRepository replies, Ledger ledger) {
        this.matches = matches;
        this.replies = replies;
        this.ledger = ledger;
    }

    /** The game as it stands, once a turn whose time has passed is played. */
    public <G extends Game<G>> Match<G> read(Kind<G> kind, String id) {
        return ledger.untilSaved(kind, Caller.SERVICE, place -> {
            var match = matches.load(kind, id);
            if (!match.isOverdue()) {
                return Optional.of(match);
            }
            var change = new Change<>(match, Caller.SERVICE, Actor.ANYONE, place);
            change.apply(new Command.TimeOut());
            return ledger.save(change, null) ? Optional.of(change.after()) : Optional.empty();
        });
    }

    public <G extends Game<G>> Answer create(Kind<G> kind, Caller caller, Setup setup) {
        var key = secretKey(caller);
        return ledger.untilSaved(kind, caller, place -> {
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
            return ledger.commit(change, caller, change.answer());
        });
    }

    /** Runs an action against the game, as often as it takes to save the result. */
    public <G extends Game<G>> Answer change(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        return changeUnread(kind, id, caller, role, action)
                .orElseGet(() -> readAndChange(kind, id, caller, role, action));
    }

    public <G extends Game<G>> Answer join(Kind<G> kind, String id, Caller caller, Command.Join join) {
        secretKey(caller);
        return change(kind, id, caller, join.bot() == null ? Role.ANYONE : Role.HOST, change -> {
            change.seat(List.of(join));
            return change.answer();
        });
    }

    public <G extends Game<G>> void delete(Kind<G> kind, String id, Caller caller) {
        ledger.untilSaved(kind, caller, place -> {
            var match = read(kind, id);
            Actor.of(match, caller.token(), Role.HOST).requireNobodyElsePlaying(match.table());
            caller.requireVersion(match.version());
            return Optional.of(match).filter(found -> ledger.delete(found.id(), found.version()));
        });
    }

    /**
     * The short way, with no read: acts on the game as this replica last saved it. Only a successful save proves that
     * the guess was right and the retry key new, so any other outcome counts for nothing.
     */
    private <G extends Game<G>> Optional<Answer> changeUnread(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        try {
            return matches.guess(kind, id)
                    .filter(match -> !match.isOverdue())
                    .flatMap(match -> ledger.once(caller, place -> {
                        var change = begin(match, caller, role, place);
                        var answer = action.apply(change);
                        return change.isEmpty() || change.isDeserted()
                                ? Optional.empty()
                                : ledger.commit(change, caller, answer);
                    }));
        } catch (Refusal unproven) {
            return Optional.empty();
        }
    }

    private <G extends Game<G>> Answer readAndChange(
            Kind<G> kind, String id, Caller caller, Role role, Function<Change<G>, Answer> action) {
        var key = caller.retryKey();
        return ledger.untilSaved(kind, caller, place -> {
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
            return ledger.commit(change, caller, action.apply(change));
        });
    }

    private static <G extends Game<G>> Change<G> begin(Match<G> match, Caller caller, Role role, Workshop.Place place) {
        var actor = Actor.of(match, caller.token(), role);
        caller.requireVersion(match.version());
        return new Change<>(match, caller, actor, place);
    }

    private static Optional<RetryKey> secretKey(Caller caller) {
        var key = Optional.ofNullable(caller.retryKey());
        key.ifPresent(RetryKey::requireSecret);
        return key;
    }
}
