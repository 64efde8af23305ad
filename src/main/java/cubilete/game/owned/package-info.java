/** What an owner may do to its games, within a transaction of its own. */
@NullMarked
package cubilete.game.owned;

import org.jspecify.annotations.NullMarked;
