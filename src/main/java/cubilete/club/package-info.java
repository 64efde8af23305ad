/** What every part of a club has in common: the club itself, its rules, and how its rows are keyed. */
@NullMarked
package cubilete.club;

import org.jspecify.annotations.NullMarked;
