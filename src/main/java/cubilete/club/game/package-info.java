/** What a club hears of its games, and its lists of them. */
@NullMarked
package cubilete.club.game;

import org.jspecify.annotations.NullMarked;
