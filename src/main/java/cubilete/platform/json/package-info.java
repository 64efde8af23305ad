/** Reading what people send, leniently in spelling and strictly in meaning, and writing JSON. */
@NullMarked
package cubilete.platform.json;

import org.jspecify.annotations.NullMarked;
