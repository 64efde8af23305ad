/** Who asks. */
@NullMarked
package cubilete.platform.access;

import org.jspecify.annotations.NullMarked;
