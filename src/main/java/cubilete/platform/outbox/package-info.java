/** How features hear of changes: after the commit, in order, and without holding it up. */
@NullMarked
package cubilete.platform.outbox;

import org.jspecify.annotations.NullMarked;
