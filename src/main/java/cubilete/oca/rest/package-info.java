/** Oca's own routes. */
@NullMarked
package cubilete.oca.rest;

import org.jspecify.annotations.NullMarked;
