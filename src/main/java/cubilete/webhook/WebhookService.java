package cubilete.webhook;

import cubilete.club.ClubKey;
import cubilete.club.Clubs;
import cubilete.club.log.ClubEvent;
import cubilete.club.member.ClubAccess;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import cubilete.text.Ids;
import cubilete.text.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** Adds, lists and deletes webhooks, all for organisers. */
@Singleton
@Transactional
public class WebhookService {

    /** No {@code types} are all. */
    public record Setup(URI url, List<ClubEvent.Type> types, Language language) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Webhooks webhooks;

    @Inject
    AllowedUrls allowed;

    @Inject
    Clock clock;

    public Webhook add(UUID clubId, Setup setup, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        policy.requireOrganiser();
        allowed.require(setup.url());
        if (webhooks.of(clubId).size() >= Webhook.MAX_PER_CLUB) {
            throw ErrorCode.CLUB_FULL.because("webhook.too-many", "max", Webhook.MAX_PER_CLUB);
        }
        var webhook = new Webhook(club, policy, setup, clock.instant());
        webhooks.persist(webhook);
        return webhook;
    }

    public List<Webhook> list(UUID clubId, Caller caller) {
        access.of(clubs.require(clubId).id, caller).requireOrganiser();
        return webhooks.of(clubId);
    }

    public Webhook read(UUID clubId, String id, Caller caller) {
        access.of(clubs.require(clubId).id, caller).requireOrganiser();
        return require(clubId, id);
    }

    public Webhook delete(UUID clubId, String id, Caller caller) {
        access.lockAsOrganiser(clubId, caller);
        var webhook = require(clubId, id);
        webhooks.delete(webhook);
        return webhook;
    }

    private Webhook require(UUID clubId, String id) {
        return Ids.parse(id)
                .flatMap(found -> webhooks.findByIdOptional(new ClubKey(clubId, found)))
                .orElseThrow(Webhook::notFound);
    }
}
