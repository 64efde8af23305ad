/** Signed deliveries of a club's log. */
@NullMarked
package cubilete.webhook;

import org.jspecify.annotations.NullMarked;
