/** A club's results as it takes them in and gives them out: from a family's sheet, a backup or another server. */
@NullMarked
package cubilete.club.records;

import org.jspecify.annotations.NullMarked;
