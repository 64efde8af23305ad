/** Heavy computation, kept within bounds and away from ordinary moves. */
@NullMarked
package cubilete.platform.compute;

import org.jspecify.annotations.NullMarked;
