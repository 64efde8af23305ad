/** Webhooks' rows. */
@NullMarked
package cubilete.webhook.store;

import org.jspecify.annotations.NullMarked;
