/** A club's members, their tokens and codes, and what each may do. */
@NullMarked
package cubilete.club.member;

import org.jspecify.annotations.NullMarked;
