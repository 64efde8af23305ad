package cubilete.webhook;

import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import cubilete.club.MemberNames;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubEventView;
import cubilete.dice.Digests;
import cubilete.platform.json.Json;
import cubilete.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.tracing.TracingPolicy;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Signs and posts one event. It follows no redirect, and waiting for the answer takes no thread. */
@Singleton
class Sender {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Reading a short answer to its end lets the connection serve again. */
    private static final int MAX_ANSWER_BYTES = 8 * 1024;

    /** So many that no post waits for a connection. */
    private static final int CONNECTIONS_PER_HOST = 500;

    private final Vertx vertx;
    private final HttpClient client;
    private final AllowedUrls allowed;
    private final Clock clock;
    private final Counter delivered;
    private final Counter failed;

    Sender(Vertx vertx, AllowedUrls allowed, Clock clock, MeterRegistry metrics) {
        this.vertx = vertx;
        this.allowed = allowed;
        this.clock = clock;
        client = vertx.httpClientBuilder()
                .with(new HttpClientOptions().setTracingPolicy(TracingPolicy.IGNORE))
                .with(new PoolOptions().setHttp1MaxSize(CONNECTIONS_PER_HOST))
                // A broken connection fails its post, and needs no line in the log.
                .withConnectHandler(connection -> connection.exceptionHandler(broken -> {}))
                .build();
        delivered = metrics.counter("cubilete.webhook.deliveries", "outcome", "delivered");
        failed = metrics.counter("cubilete.webhook.deliveries", "outcome", "failed");
    }

    /** The future never fails. It is empty if the event was delivered, and otherwise says why not. */
    Future<Optional<Failure>> post(Webhook webhook, ClubEvent.Entry entry, MemberNames names) {
        var body = Json.write(Json.object()
                .put("type", Words.of(entry.event().type()))
                .put("timestamp", entry.event().at().toString())
                .set("data", ClubEventView.worded(ClubEventView.json(entry, names), webhook.language)));
        var outcome = allowed.allow(URI.create(webhook.url))
                ? send(signed(webhook, entry, body), body)
                : Future.succeededFuture(Optional.of(Failure.of(Failure.Cause.NOT_ALLOWED)));
        return outcome.andThen(done -> (done.result().isEmpty() ? delivered : failed).increment());
    }

    /** A repeat has the same id. After a failover another event may have that {@code seq}, so its mark counts too. */
    private RequestOptions signed(Webhook webhook, ClubEvent.Entry entry, String body) {
        var id = "msg_"
                + HexFormat.of().formatHex(Digests.sha256(webhook.id + " " + entry.seq() + " " + entry.mark()), 0, 16);
        long now = clock.instant().getEpochSecond();
        try {
            return new RequestOptions()
                    .setMethod(HttpMethod.POST)
                    .setAbsoluteURI(webhook.url)
                    .setConnectTimeout(PATIENCE.toMillis())
                    .putHeader("Content-Type", "application/json")
                    .putHeader("User-Agent", "Cubilete")
                    .putHeader("webhook-id", id)
                    .putHeader("webhook-timestamp", String.valueOf(now))
                    .putHeader(
                            "webhook-signature", new com.standardwebhooks.Webhook(webhook.secret).sign(id, now, body));
        } catch (WebhookSigningException | EmptyWebhookSecretException e) {
            throw new IllegalStateException(e);
        }
    }

    private Future<Optional<Failure>> send(RequestOptions options, String body) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        return client.request(options)
                .compose(request -> status(request, body, deadline))
                .map(status -> status / 100 == 2
                        ? Optional.<Failure>empty()
                        : Optional.of(new Failure(Failure.Cause.REFUSED, status)))
                .otherwise(error -> Optional.of(Failure.of(
                        System.nanoTime() - deadline >= 0 ? Failure.Cause.TIMEOUT : Failure.Cause.UNREACHABLE)));
    }

    /** The status decides, whatever becomes of the answer's body. */
    private Future<Integer> status(HttpClientRequest request, String body, long deadline) {
        long timer = vertx.setTimer(
                1 + Math.max(0, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime())), late -> request.reset());
        var read = new AtomicLong();
        return request.exceptionHandler(broken -> {})
                .send(body)
                .compose(answer -> answer.exceptionHandler(broken -> {})
                        .handler(chunk -> {
                            if (read.addAndGet(chunk.length()) > MAX_ANSWER_BYTES) {
                                request.reset();
                            }
                        })
                        .end()
                        .otherwiseEmpty()
                        .map(answer.statusCode()))
                .andThen(done -> vertx.cancelTimer(timer));
    }
}
