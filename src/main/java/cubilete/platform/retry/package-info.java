/** Makes a change happen once: when it loses a race, and when its request comes again. */
@NullMarked
package cubilete.platform.retry;

import org.jspecify.annotations.NullMarked;
