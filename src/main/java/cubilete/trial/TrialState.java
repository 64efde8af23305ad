package cubilete.trial;

import cubilete.trial.play.Report;
import cubilete.trial.play.Solitaires;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A trial as its player sees it at one step.
 *
 * @param player in a club, the member's name
 */
public record TrialState(Trial trial, @Nullable String player, Solitaires solitaires) {
    /** Null where it is secret. */
    public @Nullable String seed() {
        return trial.shownSeed(solitaires.areOver());
    }

    /** It comes with the end. */
    public Optional<Report> report() {
        return solitaires.areOver() ? Optional.of(trial.report()) : Optional.empty();
    }
}
