/** Dice as a source that the rules are handed, and the fair dice of a stored game. */
@NullMarked
package cubilete.dice;

import org.jspecify.annotations.NullMarked;
