/** Heavy computation, kept within bounds and away from ordinary moves. */
@NullMarked
package cubilete.work;

import org.jspecify.annotations.NullMarked;
