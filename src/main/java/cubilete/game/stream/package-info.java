/** A game's log as server-sent events. */
@NullMarked
package cubilete.game.stream;

import org.jspecify.annotations.NullMarked;
