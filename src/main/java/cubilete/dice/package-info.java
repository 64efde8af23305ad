/** Dice as a source that the rules are handed, the fair dice of a stored game, and the margins of samples. */
@NullMarked
package cubilete.dice;

import org.jspecify.annotations.NullMarked;
