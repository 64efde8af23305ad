package cubilete.game;

import cubilete.engine.Game;

/**
 * What a request to create or change a game gets.
 *
 * @param <G> the game
 */
public sealed interface Outcome<G extends Game<G>> permits GameResult, Outcome.Kept {

    /**
     * The answer that is kept under the request's idempotency key.
     *
     * @param <G> the game
     */
    record Kept<G extends Game<G>>(RenderedResponse response) implements Outcome<G> {}
}
