/** The edge: who is calling, whether there is room, what they sent, and how they are answered. */
@NullMarked
package cubilete.platform.http;

import org.jspecify.annotations.NullMarked;
