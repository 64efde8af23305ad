/** Metrics, logs and traces. A game's id lets anyone play it, so none of them may repeat one. */
@NullMarked
package cubilete.platform.observability;

import org.jspecify.annotations.NullMarked;
