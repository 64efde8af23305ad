/** The rules of Oca: one small engine, and boards as data. */
@NullMarked
package cubilete.oca.rules;

import org.jspecify.annotations.NullMarked;
