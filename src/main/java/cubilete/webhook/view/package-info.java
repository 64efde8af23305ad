/** Webhooks' answers, and the messages that they post. */
@NullMarked
package cubilete.webhook.view;

import org.jspecify.annotations.NullMarked;
