/** Founding and deleting a club, erasing a member, and retention. */
@NullMarked
package cubilete.club.lifecycle;

import org.jspecify.annotations.NullMarked;
