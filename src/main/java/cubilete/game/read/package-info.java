/** Reading games and their logs. */
@NullMarked
package cubilete.game.read;

import org.jspecify.annotations.NullMarked;
