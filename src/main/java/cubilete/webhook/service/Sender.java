package cubilete.webhook.service;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import cubilete.webhook.AllowedUrls;
import cubilete.webhook.Failure;
import cubilete.webhook.Webhook;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Signs and posts one message. Waiting for the answer takes no thread. */
@Singleton
class Sender {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Reading a short answer to its end lets the connection serve again. */
    private static final int MAX_ANSWER_BYTES = 8 * 1024;

    /** Made late, since setting up TLS would slow every start. It follows no redirect. */
    private final Supplier<HttpClient> client = Suppliers.memoize(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build());

    private final AllowedUrls allowed;
    private final Clock clock;
    private final Counter delivered;
    private final Counter failed;

    Sender(AllowedUrls allowed, Clock clock, MeterRegistry metrics) {
        this.allowed = allowed;
        this.clock = clock;
        delivered = metrics.counter("cubilete.webhook.deliveries", "outcome", "delivered");
        failed = metrics.counter("cubilete.webhook.deliveries", "outcome", "failed");
    }

    /** Gives nothing once it is delivered. */
    CompletableFuture<Optional<Failure>> post(Webhook webhook, String messageId, String body) {
        var outcome = allowed.allow(webhook.url())
                ? send(signed(webhook, messageId, body))
                : CompletableFuture.completedFuture(Optional.of(Failure.of(Failure.Cause.NOT_ALLOWED)));
        return outcome.thenApply(failure -> {
            (failure.isEmpty() ? delivered : failed).increment();
            return failure;
        });
    }

    private HttpRequest signed(Webhook webhook, String messageId, String body) {
        long now = clock.instant().getEpochSecond();
        try {
            return HttpRequest.newBuilder(webhook.url())
                    .header("Content-Type", "application/json")
                    .header("User-Agent", "Cubilete")
                    .header("webhook-id", messageId)
                    .header("webhook-timestamp", String.valueOf(now))
                    .header(
                            "webhook-signature",
                            new com.standardwebhooks.Webhook(webhook.secret()).sign(messageId, now, body))
                    .POST(HttpRequest.BodyPublishers.ofString(body))
                    .build();
        } catch (WebhookSigningException | EmptyWebhookSecretException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The status decides, whatever becomes of the answer's body. */
    private CompletableFuture<Optional<Failure>> send(HttpRequest request) {
        var status = new AtomicInteger();
        var exchange = client.get().sendAsync(request, answer -> {
            status.set(answer.statusCode());
            return new Discarder();
        });
        return exchange.copy()
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .handle((answer, error) -> {
                    if (error != null) {
                        exchange.cancel(true);
                    }
                    if (status.get() == 0) {
                        return Optional.of(Failure.of(
                                error instanceof TimeoutException ? Failure.Cause.TIMEOUT : Failure.Cause.UNREACHABLE));
                    }
                    return status.get() / 100 == 2
                            ? Optional.empty()
                            : Optional.of(new Failure(Failure.Cause.REFUSED, status.get()));
                });
    }

    /** Drops a body, and past the limit its connection. */
    private static final class Discarder implements HttpResponse.BodySubscriber<Boolean> {

        private final CompletableFuture<Boolean> done = new CompletableFuture<>();
        private Flow.@Nullable Subscription subscription;
        private long read;

        @Override
        public CompletionStage<Boolean> getBody() {
            return done;
        }

        @Override
        public void onSubscribe(Flow.Subscription offered) {
            subscription = offered;
            offered.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(List<ByteBuffer> buffers) {
            read += buffers.stream().mapToInt(ByteBuffer::remaining).sum();
            if (read > MAX_ANSWER_BYTES) {
                requireNonNull(subscription).cancel();
                onComplete();
            }
        }

        @Override
        public void onError(Throwable failure) {
            done.completeExceptionally(failure);
        }

        @Override
        public void onComplete() {
            done.complete(true);
        }
    }
}
