/** A club as the owner of its games: who has which seat, invitations and seeks. */
@NullMarked
package cubilete.club.seating;

import org.jspecify.annotations.NullMarked;
