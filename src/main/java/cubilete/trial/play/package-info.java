/** A trial's games and its report, in plain Java. */
@NullMarked
package cubilete.trial.play;

import org.jspecify.annotations.NullMarked;
