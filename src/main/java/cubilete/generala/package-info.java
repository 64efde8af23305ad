/** Generala as a stored game: its codec, its views, and the service of odds and advice. */
@NullMarked
package cubilete.generala;

import org.jspecify.annotations.NullMarked;
