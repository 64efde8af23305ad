package cubilete.club.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.Club;
import cubilete.club.store.ClubRows;
import cubilete.club.store.ReplyRows;
import cubilete.error.Reason;
import cubilete.game.KeptAnswer;
import cubilete.game.RenderedResponse;
import cubilete.game.access.ClubPolicy;
import cubilete.game.access.Need;
import cubilete.game.service.Signals;
import cubilete.platform.db.Database;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.Sql;
import cubilete.text.Typed;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The one way a request changes a club: lock it, find the caller, change, keep the answer, commit and announce. */
@Singleton
public class ClubCommitter {
    /** About what any change stores. */
    private static final long STORED = 1_000;

    /** A twin of a founding has committed first. */
    private static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Queues queues = new Queues();
    private final Database database;
    private final Signals signals;
    private final Clock clock;
    private final Instance<ClubFeature> features;

    /** The features are found late, since they change clubs too. */
    ClubCommitter(Database database, Signals signals, Clock clock, @Any Instance<ClubFeature> features) {
        this.features = features;
        this.database = database;
        this.signals = signals;
        this.clock = clock;
    }

    /** A repeat gets the first answer, unless its token has since ended, or lost the role that it needed. */
    public RenderedResponse answerMember(
            UUID club, ClubRequest request, BiFunction<ClubChange, ClubPolicy, RenderedResponse> work) {
        return change(club, request, (change, policy) -> {
            policy.requireKnown();
            return answer(change, policy, request, work);
        });
    }

    /** For a route that needs no token, and whose key is a secret. */
    RenderedResponse answerAnyone(
            UUID club, ClubRequest request, BiFunction<ClubChange, ClubPolicy, RenderedResponse> work) {
        return change(club, request, (change, policy) -> answer(change, policy, request, work));
    }

    public <T> T change(UUID club, ClubRequest request, BiFunction<ClubChange, ClubPolicy, T> work) {
        return change(club, change -> work.apply(change, change.policy(request)));
    }

    /** For work that only reads. It takes no lock, logs nothing and keeps no answer. */
    <T> T rehearse(UUID club, ClubRequest request, BiFunction<ClubChange, ClubPolicy, T> work) {
        return inTransaction(sql -> {
            var change = new ClubChange(
                    sql, ClubRows.find(sql, club).orElseThrow(Club::notFound), clock.instant(), features);
            return work.apply(change, change.policy(request));
        });
    }

    /** On the service's own account. */
    public <T> T change(UUID club, Function<ClubChange, T> work) {
        T result = queues.inTurn(
                club,
                () -> inTransaction(sql -> {
                    var change = new ClubChange(
                            sql, ClubRows.lock(sql, club).orElseThrow(Club::notFound), clock.instant(), features);
                    T made = work.apply(change);
                    change.end(true);
                    return made;
                }));
        signals.announce(club);
        return result;
    }

    /** A repeat knows no club's id, so the answer is kept under one that is made from its key. */
    RenderedResponse found(Club club, ClubRequest request, Function<ClubChange, RenderedResponse> work) {
        var key = request.key();
        var scope = key == null ? club.id() : UUID.nameUUIDFromBytes(key.hash().getBytes(UTF_8));
        try {
            return inTransaction(sql -> kept(sql, scope, request)
                    .map(KeptAnswer::response)
                    .orElseGet(() -> {
                        ClubRows.insert(sql, club);
                        var change = new ClubChange(sql, club, club.createdAt(), features);
                        var answer = keep(change, scope, request, work.apply(change), () -> Need.NOTHING);
                        change.end(true);
                        return answer;
                    }));
        } catch (Overtaken e) {
            return found(club, request, work);
        }
    }

    private static RenderedResponse answer(
            ClubChange change,
            ClubPolicy policy,
            ClubRequest request,
            BiFunction<ClubChange, ClubPolicy, RenderedResponse> work) {
        var club = change.club.id();
        var kept = kept(change.sql, club, request);
        if (kept.isEmpty()) {
            return keep(change, club, request, work.apply(change, policy), () -> policy.need(change.policy(request)));
        }
        if (!request.token().isEmpty()) {
            policy.require(kept.get().need());
        }
        return kept.get().response();
    }

    private static Optional<KeptAnswer> kept(Sql sql, UUID scope, ClubRequest request) {
        return Optional.ofNullable(request.key()).flatMap(key -> ReplyRows.find(sql, scope, key));
    }

    private static RenderedResponse keep(
            ClubChange change, UUID scope, ClubRequest request, RenderedResponse answer, Supplier<Need> need) {
        request.budget().payForData(STORED + change.stored() + (request.key() == null ? 0 : answer.body().length));
        if (request.key() != null
                && !ReplyRows.keep(change.sql, scope, request.key(), new KeptAnswer(answer, need.get()), change.now)) {
            throw new Overtaken();
        }
        return answer;
    }

    private <T> T inTransaction(Function<Sql, T> work) {
        try {
            return database.inTransaction(work);
        } catch (RuntimeException e) {
            throw DatabaseErrors.unstorableCharacter(e)
                    .map(Typed::excerpt)
                    .<RuntimeException>map(character -> Reason.BAD_CHARACTERS.at(
                            "body", "field.unstorable", "text", character, "character", character))
                    .orElse(e);
        }
    }
}
