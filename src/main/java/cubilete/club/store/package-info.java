/** A club's rows. Each class takes the connection to use, so that one change is one transaction. */
@NullMarked
package cubilete.club.store;

import org.jspecify.annotations.NullMarked;
