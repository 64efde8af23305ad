/** Tournaments' rows. */
@NullMarked
package cubilete.tournament.store;

import org.jspecify.annotations.NullMarked;
