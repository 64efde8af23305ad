package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpExchange;
import cubilete.testing.Api;
import cubilete.testing.Receiver;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Follows a league's log by a webhook. */
final class Subscriber implements AutoCloseable {

    private final Receiver receiver = new Receiver();
    private final AtomicInteger failuresLeft = new AtomicInteger();

    /** The id of each post that got a 2xx. */
    private final Queue<String> accepted = new ConcurrentLinkedQueue<>();

    private League league;
    private JsonNode webhook;

    String url() {
        return receiver.url();
    }

    void follow(League followed, Api api) {
        receiver.answer(url(), this::answer);
        league = followed;
        webhook = api.as(league.organiser())
                .post(league.path() + "/webhooks", "{'url': '" + url() + "'}")
                .expect(201)
                .json();
    }

    /** Hangs up on one post, and refuses the next. */
    void failTwice() {
        failuresLeft.set(2);
        await("the webhook's failures").atMost(Rig.PATIENCE).until(() -> failuresLeft.get() == 0);
    }

    void awaitEventAfter(Instant moment) {
        await("a later event")
                .atMost(Rig.PATIENCE)
                .until(() -> receiver.posts().stream()
                        .anyMatch(post -> Instant.parse(
                                        post.json().get("timestamp").asText())
                                .isAfter(moment)));
    }

    /** Told apart by their ids alone, the messages are just the log. */
    void audit(Api api) throws Exception {
        var log = awaitLog(api);
        assertThat(accepted.stream().distinct().map(eventsById()::get)).containsExactlyElementsOf(log);
        System.out.printf(
                "The webhook: %d events in %d posts%n",
                log.size(), receiver.posts().size());
    }

    /** It has had events that are lost, and under other ids those that took their places. */
    void auditAfterLosses(Api api) throws Exception {
        var log = awaitLog(api);
        var events = eventsById();
        assertThat(accepted.stream().map(events::get)).containsSubsequence(log);
        assertThat(events.values()).as("some were lost").anyMatch(event -> !log.contains(event));
    }

    @Override
    public void close() {
        receiver.close();
    }

    private void answer(HttpExchange exchange) throws IOException {
        switch (failuresLeft.getAndUpdate(left -> Math.max(0, left - 1))) {
            case 2 -> exchange.close();
            case 1 -> exchange.sendResponseHeaders(500, -1);
            default -> {
                accepted.add(exchange.getRequestHeaders().getFirst("webhook-id"));
                exchange.sendResponseHeaders(204, -1);
            }
        }
    }

    /** The log since the webhook was added, once the service says that it has delivered all of it. */
    private List<JsonNode> awaitLog(Api api) {
        var log = api.events(league.path());
        await("the webhook")
                .atMost(Rig.PATIENCE.multipliedBy(2))
                .untilAsserted(() -> assertThat(api.as(league.organiser())
                                .get(league.path() + "/webhooks")
                                .at("/webhooks/0/deliveredSeq"))
                        .isEqualTo(String.valueOf(log.size())));
        return log.subList(webhook.get("deliveredSeq").asInt(), log.size());
    }

    /** Checks that every post is signed, and that an id stands for one event. */
    private Map<String, JsonNode> eventsById() throws Exception {
        var signer = new Webhook(webhook.get("secret").asText());
        var events = new HashMap<String, JsonNode>();
        for (var post : receiver.posts()) {
            long sentAt = Long.parseLong(post.headers().get("webhook-timestamp").get(0));
            assertThat(post.headers().get("webhook-signature"))
                    .containsExactly(signer.sign(post.id(), sentAt, post.body()));
            var event = post.json().get("data");
            assertThat(events.computeIfAbsent(post.id(), id -> event))
                    .as(post.id())
                    .isEqualTo(event);
        }
        return events;
    }
}
