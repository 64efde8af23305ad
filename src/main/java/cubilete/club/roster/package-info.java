/** Lists of people to add, as requests and spreadsheets give them. */
@NullMarked
package cubilete.club.roster;

import org.jspecify.annotations.NullMarked;
