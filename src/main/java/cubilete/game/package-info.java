/** What any stored game is, and what a kind of game must bring to be one. */
@NullMarked
package cubilete.game;

import org.jspecify.annotations.NullMarked;
