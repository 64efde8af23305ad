package cubilete.webhook.service;

import cubilete.club.service.ClubChange;
import cubilete.club.service.ClubFeature;
import cubilete.webhook.store.WebhookRows;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Keeps webhooks level with their club's log and organisers. */
@Singleton
class WebhookFeature implements ClubFeature {

    @Override
    public List<String> tables() {
        return List.of("club_webhooks");
    }

    @Override
    public void steppedDown(ClubChange change, UUID member) {
        WebhookRows.deleteCreatedBy(change.sql, change.club.id(), member);
    }

    @Override
    public void closed(ClubChange change) {
        WebhookRows.deleteAll(change.sql, change.club.id());
    }

    @Override
    public void logged(ClubChange change, int lastSeq) {
        WebhookRows.wake(change.sql, change.club.id(), lastSeq);
    }
}
