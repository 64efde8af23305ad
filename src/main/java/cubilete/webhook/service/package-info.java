/** Adding webhooks, and posting clubs' logs to them. */
@NullMarked
package cubilete.webhook.service;

import org.jspecify.annotations.NullMarked;
