package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Game;
import cubilete.game.KeptAnswer;
import cubilete.game.NewGame;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import cubilete.game.access.Need;
import cubilete.game.access.Permission;
import cubilete.game.access.Policies;
import cubilete.game.store.IdempotencyRecord;
import cubilete.game.store.IdempotencyRepository;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Seals the answer to keep for a request's idempotency key, and finds the one that it got before. */
@Singleton
class KeptAnswers {

    /** Sealed, opened, and without its header. */
    private static final long COPIES = 3;

    private final IdempotencyRepository records;
    private final GameQueries queries;
    private final Policies policies;

    KeptAnswers(IdempotencyRepository records, GameQueries queries, Policies policies) {
        this.records = records;
        this.queries = queries;
        this.policies = policies;
    }

    /** To be kept with {@code game}. */
    static IdempotencyRecord toRecord(StoredGame<?> game, IdempotencyKey key, KeptAnswer answer) {
        var context = game.version() == 0 || key.isForAnyGame() ? AnswerSeal.NO_CONTEXT : context(game);
        return key.toRecord(key.answerSeal().seal(answer, context));
    }

    <G extends Game<G>> Optional<Outcome<G>> ofCreation(NewGame game, RequestOptions options) {
        return Optional.ofNullable(options.key())
                .flatMap(key -> records.ofCreation(key.hash()).map(found -> {
                    var answer = open(found, key, AnswerSeal.NO_CONTEXT, options.budget());
                    if (answer.need() == Need.ORGANISER) {
                        policies.of(requireNonNull(game.club()).id(), options.principal())
                                .requireOrganiser();
                    }
                    return new Outcome.Kept<>(answer.response());
                }));
    }

    <G extends Game<G>> Optional<Outcome<G>> ofChange(
            StoredGame<G> game, Permission permission, RequestOptions options) {
        return Optional.ofNullable(options.key())
                .flatMap(key -> find(game, key).map(found -> {
                    var policy = policies.at(game.table(), game.seats(), options.principal());
                    policy.require(key.repeats(found.requestHash()) ? Permission.ANYONE : permission);
                    var answer = open(found, key, context(keeper(game, found)), options.budget());
                    policy.require(answer.need());
                    return new Outcome.Kept<>(answer.response());
                }));
    }

    /** Accepting a rematch is asked of the old game, but changes the new one and is kept with it. */
    private Optional<IdempotencyRepository.Found> find(StoredGame<?> game, IdempotencyKey key) {
        return records.ofChange(game.id(), key.hash())
                .or(() -> Optional.ofNullable(game.table().rematchId())
                        .flatMap(next -> records.ofChange(UUID.fromString(next), key.hash())));
    }

    /** The game that an answer is kept with: this one, or its rematch. */
    private <G extends Game<G>> StoredGame<G> keeper(StoredGame<G> game, IdempotencyRepository.Found found) {
        return found.gameId().equals(game.id())
                ? game
                : queries.find(game.type(), found.gameId()).orElseThrow(StoredGame::changedWhileRead);
    }

    /** What each answer about a game repeats and no dictionary can know. Stored answers need it never to change. */
    static String context(StoredGame<?> game) {
        return game.seed().commitment() + game.createdAt() + game.id();
    }

    private KeptAnswer open(IdempotencyRepository.Found found, IdempotencyKey key, String context, Budget budget) {
        key.requireRepeat(found.requestHash());
        budget.payForData(found.size() - found.beginning().length);
        budget.hold(COPIES * Math.max(found.size(), AnswerSeal.LONGEST_COMPACT));
        return key.answerSeal().open(records.answer(found).orElseThrow(StoredGame::changedWhileRead), context);
    }
}
