/** Oca as a stored game: its codec, its views, and the service of odds. */
@NullMarked
package cubilete.oca;

import org.jspecify.annotations.NullMarked;
