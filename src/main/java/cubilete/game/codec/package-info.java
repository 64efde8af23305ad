/** The JSON that all games share: as it is stored, and as requests give it. */
@NullMarked
package cubilete.game.codec;

import org.jspecify.annotations.NullMarked;
