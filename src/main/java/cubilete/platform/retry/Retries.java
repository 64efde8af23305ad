package cubilete.platform.retry;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.EventLoop;
import cubilete.platform.Workers;
import cubilete.platform.access.Need;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one way a request makes a change, to a game or to a club.
 *
 * <p>The change stores its own answer under the request's key, in the same commit, and that commit fails if the key has an
 * answer already. So a move never has to look for one. A repeat is either refused, since its change has been
 * made, or overtaken by the first answer. Either way it has changed nothing, and is given that answer.
 */
@Singleton
public class Retries {

    /**
     * Where the answers to a route are kept.
     *
     * @param authorise refuses a caller who no longer has what the first request needed
     */
    public record Shelf(Function<IdempotencyKey, Optional<KeptAnswers.Found>> find, Consumer<Need> authorise) {

        /** For a change that cannot wait for its commit to find that it is a repeat. */
        public void requireNew(Optional<IdempotencyKey> key) {
            if (key.flatMap(find).isPresent()) {
                throw new Overtaken();
            }
        }
    }

    private final Turns turns;
    private final KeptAnswers answers;
    private final Workers workers;

    Retries(Turns turns, KeptAnswers answers, Workers workers) {
        this.turns = turns;
        this.answers = answers;
        this.workers = workers;
    }

    /** {@code subject} is the game or the club. The change starts again for as long as it loses races. */
    public Answer once(
            UUID subject, Optional<IdempotencyKey> key, Shelf shelf, Budget budget, Supplier<Answer> change) {
        return turns.take(subject, () -> untilAnswered(key, shelf, budget, change));
    }

    /**
     * As {@link #once}, with a first try on the {@link EventLoop}, whose save no thread waits for. Only a save that succeeds ends
     * that try with an answer. Whatever else comes of it is left to a worker, which starts again. The turn is kept meanwhile,
     * since the dice may have decided that it comes to that.
     */
    public CompletableFuture<Answer> soon(
            UUID subject,
            Optional<IdempotencyKey> key,
            Shelf shelf,
            Budget budget,
            Supplier<CompletableFuture<Answer>> change) {
        Supplier<Answer> patiently =
                () -> untilAnswered(key, shelf, budget, () -> change.get().join());
        if (!EventLoop.isHere() || !turns.takeIfFree(subject)) {
            return workers.call(() -> turns.take(subject, patiently));
        }
        CompletableFuture<Answer> answer;
        try {
            // A save that failed in any other way may have taken effect.
            answer = change.get()
                    .exceptionallyComposeAsync(
                            failure -> failure.getCause() instanceof Overtaken
                                    ? workers.call(patiently)
                                    : CompletableFuture.failedFuture(failure),
                            EventLoop.current());
        } catch (RuntimeException nothingWasSent) {
            answer = workers.call(patiently);
        } catch (Error atAnyPoint) {
            answer = CompletableFuture.failedFuture(atAnyPoint);
        }
        return answer.whenComplete((given, failure) -> turns.end(subject));
    }

    /** For a change whose request has no answer to keep. */
    public <T> T once(UUID subject, Supplier<T> change) {
        return turns.take(subject, () -> Overtaken.retry(change));
    }

    private Answer untilAnswered(Optional<IdempotencyKey> key, Shelf shelf, Budget budget, Supplier<Answer> change) {
        return Overtaken.retry(() -> {
            try {
                return change.get();
            } catch (Overtaken | Refusal failure) {
                var first = key.flatMap(shelf.find())
                        .filter(found -> key.get().repeats(found.requestHash()) || !isAboutAccess(failure))
                        .map(found -> answers.open(found, key.get(), budget))
                        .orElseThrow(() -> failure);
                shelf.authorise().accept(first.need());
                return first.response();
            }
        });
    }

    /** A caller who may not act is told that, and not that their key has been used for something else. */
    private static boolean isAboutAccess(RuntimeException failure) {
        return failure instanceof Refusal refusal
                && Set.of(ErrorCode.TOKEN_REQUIRED, ErrorCode.API_KEY_REQUIRED, ErrorCode.NOT_ALLOWED)
                        .contains(refusal.code());
    }
}
