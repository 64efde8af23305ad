/** Logs as server-sent events. */
@NullMarked
package cubilete.platform.stream;

import org.jspecify.annotations.NullMarked;
