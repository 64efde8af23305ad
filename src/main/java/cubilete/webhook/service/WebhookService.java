package cubilete.webhook.service;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.service.ClubCommitter;
import cubilete.club.service.ClubRequest;
import cubilete.error.ErrorCode;
import cubilete.game.RenderedResponse;
import cubilete.game.access.ClubPolicy;
import cubilete.platform.db.Database;
import cubilete.text.Ids;
import cubilete.text.Words;
import cubilete.webhook.AllowedUrls;
import cubilete.webhook.Webhook;
import cubilete.webhook.store.WebhookRows;
import cubilete.webhook.view.WebhookView;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import java.util.UUID;

/** Adds, lists and deletes webhooks, all for organisers. */
@Singleton
public class WebhookService {

    /** No {@code types} are all. */
    public record Setup(URI url, List<ClubEvent.Type> types) {}

    private final Database database;
    private final ClubCommitter committer;
    private final AllowedUrls allowed;

    WebhookService(Database database, ClubCommitter committer, AllowedUrls allowed) {
        this.database = database;
        this.committer = committer;
        this.allowed = allowed;
    }

    public RenderedResponse add(UUID club, Setup setup, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            policy.requireOrganiser();
            allowed.require(setup.url());
            if (WebhookRows.of(change.sql, club).size() >= Webhook.MAX_PER_CLUB) {
                throw ErrorCode.CLUB_FULL.because("webhook.too-many", "max", Webhook.MAX_PER_CLUB);
            }
            var types = setup.types().stream().distinct().map(Words::of).toList();
            var webhook = new Webhook(
                    club,
                    UUID.randomUUID(),
                    setup.url(),
                    types,
                    request.presentation().language(),
                    Webhook.newSecret(),
                    change.club.lastSeq(),
                    null);
            WebhookRows.insert(change.sql, webhook, policy.requireMember().id());
            change.stores(setup.url().toString().length());
            return WebhookView.added(webhook, request.presentation());
        });
    }

    public List<Webhook> list(Club club, ClubPolicy caller) {
        caller.requireOrganiser();
        return database.run(sql -> WebhookRows.of(sql, club.id()));
    }

    public void delete(UUID club, String id, ClubRequest request) {
        committer.change(club, request, (change, policy) -> {
            policy.requireOrganiser();
            return Ids.parse(id)
                    .filter(found -> WebhookRows.delete(change.sql, club, found))
                    .orElseThrow(Webhook::notFound);
        });
    }
}
