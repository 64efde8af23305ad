package cubilete.game.service;

import cubilete.engine.Game;
import cubilete.error.Refusal;
import cubilete.game.StoredGame;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request's decisions. The first may be made on a guess at the game, which only a commit can prove. If the guess
 * is then found right by reading, what was decided on it stands, so that a long script does not run twice.
 *
 * @param <G> the game
 */
final class Attempts<G extends Game<G>> {

    private record Guess<G extends Game<G>>(StoredGame<G> game, Supplier<Decision<G>> verdict) {}

    private final Function<StoredGame<G>, Decision<G>> decide;
    private @Nullable Guess<G> guess;

    Attempts(Function<StoredGame<G>, Decision<G>> decide) {
        this.decide = decide;
    }

    /** Empty for a refusal, and for a decision that writes no event: neither would prove the guess. */
    Optional<Decision<G>> onGuess(StoredGame<G> game) {
        try {
            var decision = decide.apply(game);
            if (!decision.changesNothing() && !decision.desertsTheTable()) {
                return Optional.of(decision);
            }
            guess = new Guess<>(game, () -> decision);
        } catch (Refusal refusal) {
            guess = new Guess<>(game, () -> {
                throw refusal;
            });
        }
        return Optional.empty();
    }

    Decision<G> on(StoredGame<G> game) {
        var earlier = guess;
        guess = null;
        return earlier != null && earlier.game().isSameAs(game)
                ? earlier.verdict().get()
                : decide.apply(game);
    }
}
