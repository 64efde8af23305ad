/** Starts the service. */
@NullMarked
package cubilete;

import org.jspecify.annotations.NullMarked;
