package cubilete.platform.outbox;

import java.util.UUID;

/**
 * What one change told the outbox.
 *
 * @param subject what changed
 * @param seq rises with each of the subject's changes
 * @param topic what follows the subject
 */
public record Notice(UUID subject, int seq, UUID topic, String body) {}
