/** Tournaments' routes. */
@NullMarked
package cubilete.tournament.rest;

import org.jspecify.annotations.NullMarked;
