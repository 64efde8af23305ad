package cubilete.club.service;

import cubilete.game.service.IdempotencyKey;
import cubilete.game.view.Presentation;
import cubilete.platform.limits.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What a request to change a club says besides its body.
 *
 * @param token empty without one
 * @param presentation how the answer is to look, since one under a {@code key} is kept with the change
 * @param isOperator whether it came to one of the operator's routes, with their token
 */
public record ClubRequest(
        String token, @Nullable IdempotencyKey key, Presentation presentation, Budget budget, boolean isOperator) {
    @Override
    public String toString() {
        return "ClubRequest";
    }
}
