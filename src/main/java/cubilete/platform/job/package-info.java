/** Background work, which takes turns by whose it is. */
@NullMarked
package cubilete.platform.job;

import org.jspecify.annotations.NullMarked;
