/** Who will win a game of Oca: exact chances where they can be had, and simulation. */
@NullMarked
package cubilete.oca.odds;

import org.jspecify.annotations.NullMarked;
