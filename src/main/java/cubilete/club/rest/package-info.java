/** A club's routes. */
@NullMarked
package cubilete.club.rest;

import org.jspecify.annotations.NullMarked;
