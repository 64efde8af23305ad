/** What the service stands on. Nothing here or below knows a game. */
@NullMarked
package cubilete.platform;

import org.jspecify.annotations.NullMarked;
