/** Error codes, and the refusal that carries one. */
@NullMarked
package cubilete.error;

import org.jspecify.annotations.NullMarked;
