/** Oca over HTTP: its routes, its views and its stored form. */
@NullMarked
package cubilete.oca;

import org.jspecify.annotations.NullMarked;
