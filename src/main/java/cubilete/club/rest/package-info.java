/** A club's routes, and their answers. */
@NullMarked
package cubilete.club.rest;

import org.jspecify.annotations.NullMarked;
