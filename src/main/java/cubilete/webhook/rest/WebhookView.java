package cubilete.webhook.rest;

import cubilete.club.rest.Answers;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.webhook.Webhook;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Renders webhooks. */
final class WebhookView {

    private record Shown(
            UUID id,
            String url,
            List<String> types,
            long deliveredSeq,
            @Nullable String failingSince,
            @Nullable String lastError,
            boolean stopped,
            @Nullable String secret) {}

    private WebhookView() {}

    static Answer added(Webhook webhook, Presentation how) {
        var line = Message.of("webhook.view.added", "id", webhook.id, "secret", webhook.secret);
        return Answers.at(
                "/clubs/" + webhook.clubId + "/webhooks/" + webhook.id,
                Answers.of(how, show(webhook, webhook.secret, how.language()), List.of(line)));
    }

    /** As text it is a list of one. */
    static Answer one(Webhook webhook, Presentation how) {
        return how.isText()
                ? list(List.of(webhook), how)
                : Answers.of(how, show(webhook, null, how.language()), List.of());
    }

    static Answer list(List<Webhook> webhooks, Presentation how) {
        return Answers.page(
                how,
                "webhooks",
                new Page<>(webhooks, null).map(webhook -> show(webhook, null, how.language())),
                "webhook.view.webhooks",
                3,
                (webhook, language) -> Answers.cells(
                        webhook.id(),
                        webhook.url(),
                        webhook.lastError(),
                        webhook.deliveredSeq(),
                        Answers.yes(webhook.stopped())));
    }

    private static Shown show(Webhook webhook, @Nullable String secret, Language language) {
        return new Shown(
                webhook.id,
                webhook.url,
                webhook.types,
                webhook.deliveredSeq,
                webhook.failingSince == null
                        ? null
                        : webhook.failingSince.truncatedTo(ChronoUnit.MILLIS).toString(),
                webhook.trouble()
                        .map(failure -> language.say(failure.sentence()))
                        .orElse(null),
                webhook.hasStopped(),
                secret);
    }
}
