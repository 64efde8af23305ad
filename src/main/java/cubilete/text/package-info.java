/** Text on its way in and out: what people type, and sentences as a key with values until the edge words them. */
@NullMarked
package cubilete.text;

import org.jspecify.annotations.NullMarked;
