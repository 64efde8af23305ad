/** Webhooks' routes. */
@NullMarked
package cubilete.webhook.rest;

import org.jspecify.annotations.NullMarked;
