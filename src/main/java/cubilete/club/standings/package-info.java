/** The results of a club's games, and their sums. */
@NullMarked
package cubilete.club.standings;

import org.jspecify.annotations.NullMarked;
