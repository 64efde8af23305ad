/** Changing a game: load, decide, commit. */
@NullMarked
package cubilete.game.play;

import org.jspecify.annotations.NullMarked;
