/** Who acts, and what they may do. */
@NullMarked
package cubilete.game.access;

import org.jspecify.annotations.NullMarked;
