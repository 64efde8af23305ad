package cubilete.webhook.view;

import cubilete.club.ClubEvent;
import cubilete.club.MemberNames;
import cubilete.club.view.Answers;
import cubilete.club.view.ClubEventView;
import cubilete.dice.Digests;
import cubilete.game.RenderedResponse;
import cubilete.game.view.Presentation;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import cubilete.webhook.Webhook;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Renders webhooks, and what they post. */
public final class WebhookView {

    private record Shown(
            UUID id,
            String url,
            List<String> types,
            int deliveredSeq,
            @Nullable String failingSince,
            @Nullable String lastError,
            boolean stopped,
            @Nullable String secret) {}

    private WebhookView() {}

    public static RenderedResponse added(Webhook webhook, Presentation how) {
        var line = Message.of("webhook.view.added", "id", webhook.id(), "secret", webhook.secret());
        return Answers.at(
                "/clubs/" + webhook.club() + "/webhooks/" + webhook.id(),
                Answers.of(how, show(webhook, webhook.secret(), how.language()), List.of(line)));
    }

    public static RenderedResponse list(List<Webhook> webhooks, Presentation how) {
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

    /** The same on a repeat. After a failover another event may have that {@code seq}, so its mark counts too. */
    public static String messageId(Webhook webhook, ClubEvent.Entry entry) {
        return "msg_"
                + HexFormat.of()
                        .formatHex(Digests.sha256(webhook.id() + " " + entry.seq() + " " + entry.mark()), 0, 16);
    }

    public static String message(Webhook webhook, ClubEvent.Entry entry, MemberNames names) {
        var message = Json.object()
                .put("type", Words.of(entry.event().type()))
                .put("timestamp", entry.event().at().toString());
        return Json.write(
                message.set("data", ClubEventView.worded(ClubEventView.json(entry, names), webhook.language())));
    }

    private static Shown show(Webhook webhook, @Nullable String secret, Language language) {
        var trouble = webhook.trouble();
        return new Shown(
                webhook.id(),
                webhook.url().toString(),
                webhook.types(),
                webhook.deliveredSeq(),
                trouble == null
                        ? null
                        : trouble.since().truncatedTo(ChronoUnit.MILLIS).toString(),
                trouble == null ? null : language.say(trouble.last().sentence()),
                trouble != null && trouble.stopped(),
                secret);
    }
}
