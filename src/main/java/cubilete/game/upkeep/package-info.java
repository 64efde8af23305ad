/** What happens to games when nobody asks: clocks and retention. */
@NullMarked
package cubilete.game.upkeep;

import org.jspecify.annotations.NullMarked;
