/** What a club is: its members, its log, its games in brief and their standings. */
@NullMarked
package cubilete.club;

import org.jspecify.annotations.NullMarked;
