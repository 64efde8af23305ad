/** Generala over HTTP: its routes, its views and its stored form. */
@NullMarked
package cubilete.generala;

import org.jspecify.annotations.NullMarked;
