/** A club's log. */
@NullMarked
package cubilete.club.log;

import org.jspecify.annotations.NullMarked;
