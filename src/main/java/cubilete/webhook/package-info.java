/** What a webhook is, and which URLs it may call. */
@NullMarked
package cubilete.webhook;

import org.jspecify.annotations.NullMarked;
