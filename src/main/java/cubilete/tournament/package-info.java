/** Tournaments: their entrants and rounds, the draw and the ranking. */
@NullMarked
package cubilete.tournament;

import org.jspecify.annotations.NullMarked;
