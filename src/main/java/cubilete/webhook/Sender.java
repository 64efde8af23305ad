package cubilete.webhook;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import cubilete.club.MemberNames;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubEventView;
import cubilete.dice.Digests;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import cubilete.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.DateFormatter;
import io.quarkus.logging.Log;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import io.vertx.core.tracing.TracingPolicy;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.URI;
import java.security.cert.CertificateException;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Signs and posts one event. It follows no redirect, and waiting for the answer takes no thread. */
@Singleton
class Sender {

    static final Duration PATIENCE = Duration.ofSeconds(15);

    /** Reading a short answer to its end lets the connection serve again. */
    private static final int MAX_ANSWER_BYTES = 8 * 1024;

    /** So many that no post waits for a connection. */
    private static final int CONNECTIONS_PER_HOST = 500;

    private final Vertx vertx;
    private final HttpClient client;

    /** A thread for each allowed host, so that one whose name is slow to look up delays no other. */
    private final Map<String, WorkerExecutor> lookups = new ConcurrentHashMap<>();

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
                ? send(signed(webhook, entry, body), body, webhook)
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

    private Future<Optional<Failure>> send(RequestOptions options, String body, Webhook webhook) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        return addressOf(options.getHost().toLowerCase(Locale.ROOT))
                .timeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .compose(address -> client.request(options.setConnectTimeout(millisUntil(deadline))
                        .setServer(SocketAddress.inetSocketAddress(options.getPort(), address))))
                .compose(request -> exchange(request, body, deadline))
                .map(answer -> answer.statusCode() / 100 == 2
                        ? Optional.<Failure>empty()
                        : Optional.of(new Failure(Failure.Cause.REFUSED, answer.statusCode(), retryAfter(answer))))
                .otherwise(error -> Optional.of(
                        System.nanoTime() - deadline >= 0
                                ? Failure.of(Failure.Cause.TIMEOUT)
                                : unconnected(webhook, options.getHost(), error)));
    }

    /** The client would look it up on an event loop, and hold up moves. Connections are kept by address, and so follow a receiver that moves. */
    private Future<String> addressOf(String host) {
        return lookups.computeIfAbsent(host, name -> vertx.createSharedWorkerExecutor("Looking up " + name, 1))
                .executeBlocking(() -> InetAddress.getByName(host).getHostAddress(), false);
    }

    /** The status decides, whatever becomes of the answer's body. */
    private Future<HttpClientResponse> exchange(HttpClientRequest request, String body, long deadline) {
        long timer = vertx.setTimer(millisUntil(deadline), late -> request.reset());
        var read = new AtomicLong();
        return request.exceptionHandler(broken -> {})
                .send(body)
                .compose(answer -> {
                    if (answer.statusCode() == 204 && hasBody(answer)) {
                        // A 204 can have none, so it would be read as the start of the next answer.
                        request.connection().close();
                    }
                    return answer.exceptionHandler(broken -> {})
                            .handler(chunk -> {
                                if (read.addAndGet(chunk.length()) > MAX_ANSWER_BYTES) {
                                    request.reset();
                                }
                            })
                            .end()
                            .otherwiseEmpty()
                            .map(answer);
                })
                .andThen(done -> vertx.cancelTimer(timer));
    }

    private static boolean hasBody(HttpClientResponse answer) {
        return !requireNonNullElse(answer.getHeader("Content-Length"), "0").equals("0")
                || answer.headers().contains("Transfer-Encoding");
    }

    /** Seconds, or a date. */
    private Duration retryAfter(HttpClientResponse answer) {
        var text = requireNonNullElse(answer.getHeader("Retry-After"), "");
        if (text.matches("\\d{1,18}")) {
            return Duration.ofSeconds(Long.parseLong(text));
        }
        var date = DateFormatter.parseHttpDate(text);
        return date == null ? Duration.ZERO : Duration.between(clock.instant(), date.toInstant());
    }

    /** Only the operator can mend a trust store or a network policy, so the log has the reason, once. A path may hold a secret. */
    private static Failure unconnected(Webhook webhook, String host, Throwable error) {
        var failure = Failure.of(
                Throwables.getCausalChain(error).stream().anyMatch(CertificateException.class::isInstance)
                        ? Failure.Cause.UNTRUSTED
                        : Failure.Cause.UNREACHABLE);
        if (!webhook.trouble().equals(Optional.of(failure))) {
            var reason = Throwables.getRootCause(error).toString();
            Log.warnf(
                    "A webhook to %s fails. %s: %s",
                    host, Language.ENGLISH.say(failure.sentence()), reason.replaceAll("\\p{Cntrl}", " "));
        }
        return failure;
    }

    private static long millisUntil(long deadline) {
        return 1 + Math.max(0, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime()));
    }
}
