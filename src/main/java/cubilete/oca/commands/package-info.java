/** The text commands and their replies, which clients compare to the letter. */
@NullMarked
package cubilete.oca.commands;

import org.jspecify.annotations.NullMarked;
