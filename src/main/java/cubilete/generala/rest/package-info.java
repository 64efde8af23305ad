/** Generala's own routes. */
@NullMarked
package cubilete.generala.rest;

import org.jspecify.annotations.NullMarked;
