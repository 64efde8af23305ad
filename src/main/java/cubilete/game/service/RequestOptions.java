package cubilete.game.service;

import cubilete.error.ErrorCode;
import cubilete.game.access.Principal;
import cubilete.game.view.Presentation;
import cubilete.platform.limits.Budget;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a request says besides the game and the command.
 *
 * @param acceptsVersion the versions of the game that it is meant for
 * @param presentation how the answer to keep under {@code key} is to look
 */
public record RequestOptions(
        Principal principal,
        @Nullable IdempotencyKey key,
        IntPredicate acceptsVersion,
        Presentation presentation,
        Budget budget) {

    /** For code, which has no key and no condition. */
    public static RequestOptions of(Principal principal, Budget budget) {
        return new RequestOptions(principal, null, version -> true, Presentation.JSON, budget);
    }

    /** For a request whose answer may hold a token, which whoever guessed its key would get. */
    public RequestOptions withSecretKey() {
        if (key != null) {
            key.requireSecret();
        }
        return this;
    }

    /** For a request that names no game, so that its answer must be found by the key alone. */
    RequestOptions forAnyGame() {
        return new RequestOptions(
                principal, key == null ? null : key.forAnyGame(), acceptsVersion, presentation, budget);
    }

    void requireVersion(int version) {
        if (!acceptsVersion.test(version)) {
            throw ErrorCode.VERSION_MISMATCH.because("game.moved-on", "version", version);
        }
    }
}
