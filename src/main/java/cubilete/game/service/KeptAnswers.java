package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.error.ErrorCode;
import cubilete.game.Outcome;
import cubilete.game.StoredGame;
import cubilete.game.access.Permission;
import cubilete.game.access.Policies;
import cubilete.game.store.IdempotencyRepository;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Finds the answer that a request's idempotency key got before. */
@Singleton
class KeptAnswers {

    /** Sealed, opened, and without its header. */
    private static final long COPIES = 3;

    private final IdempotencyRepository records;

    private final Policies policies;

    KeptAnswers(IdempotencyRepository records, Policies policies) {
        this.policies = policies;
        this.records = records;
    }

    <G extends Game<G>> Optional<Outcome<G>> ofCreation(RequestOptions options) {
        return Optional.ofNullable(options.key())
                .flatMap(key -> records.ofCreation(key.hash()).map(found -> open(found, key, options.budget())));
    }

    <G extends Game<G>> Optional<Outcome<G>> ofChange(
            StoredGame<G> game, Permission permission, RequestOptions options) {
        return Optional.ofNullable(options.key())
                .flatMap(key -> find(game, key).map(found -> {
                    // A true repeat proves its token, even one whose seat the first request freed.
                    policies.at(game.table(), game.seats(), options.principal())
                            .require(key.repeats(found.requestHash()) ? Permission.ANYONE : permission);
                    return open(found, key, options.budget());
                }));
    }

    /** Accepting a rematch is asked of the old game, but changes the new one and is kept with it. */
    private Optional<IdempotencyRepository.Found> find(StoredGame<?> game, IdempotencyKey key) {
        return records.ofChange(game.id(), key.hash())
                .or(() -> Optional.ofNullable(game.table().rematchId())
                        .flatMap(next -> records.ofChange(UUID.fromString(next), key.hash())));
    }

    private <G extends Game<G>> Outcome<G> open(IdempotencyRepository.Found found, IdempotencyKey key, Budget budget) {
        key.requireRepeat(found.requestHash());
        budget.payForData(found.size() - found.beginning().length);
        budget.hold(COPIES * found.size());
        return new Outcome.Kept<>(
                key.open(records.answer(found).orElseThrow(() -> ErrorCode.UNAVAILABLE.because("game.rewound"))));
    }
}
