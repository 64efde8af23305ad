/** Reads files as spreadsheets save them. */
@NullMarked
package cubilete.club.sheet;

import org.jspecify.annotations.NullMarked;
