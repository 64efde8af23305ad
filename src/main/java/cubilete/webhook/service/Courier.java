package cubilete.webhook.service;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import cubilete.club.ClubEvent;
import cubilete.club.MemberNames;
import cubilete.club.service.ClubQueries;
import cubilete.platform.db.Daemon;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import cubilete.platform.db.Sql;
import cubilete.platform.limits.Budget;
import cubilete.webhook.Failure;
import cubilete.webhook.store.WebhookRows;
import cubilete.webhook.view.WebhookView;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Delivers the webhooks that are due. Every replica does, each webhook under a lease and from its own cursor, so a
 * receiver that is slow or down delays no other.
 */
@Singleton
class Courier {

    private static final int POLL_MILLIS = 200;
    private static final int MAX_AT_ONCE = 500;
    private static final int CLAIMED_AT_ONCE = 50;
    private static final int PAGE = 100;

    /** After a crash, what was delivered since the last save comes again. */
    private static final long SAVE_NANOS = Duration.ofSeconds(1).toNanos();

    private final Daemon daemon = new Daemon("webhooks", this::claim);
    private final ExecutorService threads = Executors.newFixedThreadPool(
            2,
            new ThreadFactoryBuilder()
                    .setNameFormat("webhook-%d")
                    .setDaemon(true)
                    .build());
    private final AtomicInteger underWay = new AtomicInteger();
    private final Database database;
    private final ClubQueries clubs;
    private final Sender sender;
    private final JobRunner jobs;

    Courier(Database database, ClubQueries clubs, Sender sender, JobRunner jobs) {
        this.database = database;
        this.clubs = clubs;
        this.sender = sender;
        this.jobs = jobs;
    }

    void start(@Observes StartupEvent event) {
        daemon.start();
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    private void claim() throws InterruptedException {
        int room = Math.min(CLAIMED_AT_ONCE, MAX_AT_ONCE - underWay.get());
        var leases = jobs.call("Webhooks", () -> database.run(sql -> WebhookRows.claim(sql, room)))
                .orElse(List.of());
        underWay.addAndGet(leases.size());
        leases.stream().map(Delivery::new).forEach(delivery -> delivery.then(delivery::postNext));
        Thread.sleep(leases.size() == CLAIMED_AT_ONCE ? 1 : POLL_MILLIS);
    }

    /** One webhook's events, one after another, until it has had them all or one fails. Only one step runs at a time. */
    private final class Delivery {

        private final Deque<ClubEvent.Entry> page = new ArrayDeque<>();
        private MemberNames names = new MemberNames(Map.of());
        private WebhookRows.Lease lease;
        private int deliveredSeq;
        private long savedAt;
        private boolean hasPosted;

        Delivery(WebhookRows.Lease lease) {
            this.lease = lease;
            deliveredSeq = lease.webhook().deliveredSeq();
        }

        /** A step returns whether a post is under way. If it throws, the lease runs out and any replica goes on. */
        void then(Supplier<Boolean> step) {
            threads.execute(() -> {
                if (!jobs.call("A webhook", step).orElse(false)) {
                    underWay.decrementAndGet();
                }
            });
        }

        @SuppressWarnings("FutureReturnValueIgnored")
        boolean postNext() {
            while (refresh()) {
                var entry = page.element();
                var webhook = lease.webhook();
                if (webhook.wants(entry.event())) {
                    hasPosted = true;
                    sender.post(
                                    webhook,
                                    WebhookView.messageId(webhook, entry),
                                    WebhookView.message(webhook, entry, names))
                            .thenAccept(failure -> then(() -> answered(failure)));
                    return true;
                }
                deliveredSeq = page.remove().seq();
            }
            return false;
        }

        private boolean answered(Optional<Failure> failure) {
            if (failure.isEmpty()) {
                deliveredSeq = page.remove().seq();
                return postNext();
            }
            saveAndEnd(sql -> WebhookRows.fail(sql, lease, failure.get()));
            return false;
        }

        /**
         * Whether there is an event, and the lease to post it. A page lasts until the next save is due, so that its names
         * are fresh. It is read before that save proves that the webhook still is.
         */
        private boolean refresh() {
            if (!page.isEmpty() && System.nanoTime() - savedAt < SAVE_NANOS) {
                return true;
            }
            if (hasPosted && underWay.get() >= MAX_AT_ONCE) {
                // Others may be waiting for a place, so it goes to the back of their queue.
                saveAndEnd(sql -> WebhookRows.release(sql, lease));
                return false;
            }
            page.clear();
            if (deliveredSeq < lease.loggedSeq()) {
                int size = lease.webhook().trouble() == null ? PAGE : 1;
                var read = clubs.events(
                        lease.webhook().club(),
                        deliveredSeq,
                        Math.min(lease.loggedSeq(), deliveredSeq + size),
                        Budget.UNLIMITED);
                page.addAll(read.value());
                names = read.names();
                return !page.isEmpty() && save();
            }
            return save() && deliveredSeq < lease.loggedSeq() && refresh();
        }

        /** {@code ending} gives up the lease that the save has renewed. */
        private void saveAndEnd(Consumer<Sql> ending) {
            if (save()) {
                database.run(sql -> {
                    ending.accept(sql);
                    return true;
                });
            }
        }

        private boolean save() {
            savedAt = System.nanoTime();
            var nextAt = page.isEmpty() ? null : page.element().event().at();
            var renewed = database.run(sql -> WebhookRows.advance(sql, lease, deliveredSeq, nextAt));
            renewed.ifPresent(newLease -> lease = newLease);
            return renewed.isPresent();
        }
    }
}
