/** Tournaments' answers. */
@NullMarked
package cubilete.tournament.view;

import org.jspecify.annotations.NullMarked;
