/** Games as clients see them. */
@NullMarked
package cubilete.game.view;

import org.jspecify.annotations.NullMarked;
