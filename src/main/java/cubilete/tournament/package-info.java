/** What a tournament is, with its draw and its ranking. */
@NullMarked
package cubilete.tournament;

import org.jspecify.annotations.NullMarked;
