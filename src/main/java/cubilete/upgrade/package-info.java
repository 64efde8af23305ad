/** The part of an upgrade that SQL cannot do. */
@NullMarked
package cubilete.upgrade;

import org.jspecify.annotations.NullMarked;
