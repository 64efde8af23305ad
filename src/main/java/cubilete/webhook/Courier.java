package cubilete.webhook;

import cubilete.club.MemberNames;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubLog;
import cubilete.club.member.Members;
import cubilete.platform.job.JobRunner;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Delivers the webhooks that are due. Every replica does, each webhook under a lease and from its own cursor, so a
 * receiver that is slow or down delays no other.
 */
@Singleton
class Courier {

    private static final int MAX_AT_ONCE = 500;
    private static final int CLAIMED_AT_ONCE = 50;
    private static final int PAGE = 100;

    /** After a crash, what was delivered since the last save comes again. */
    private static final long SAVE_NANOS = Duration.ofSeconds(1).toNanos();

    private final AtomicInteger underWay = new AtomicInteger();
    private final JobRunner jobs;
    private final Executor threads;

    @Inject
    Webhooks webhooks;

    @Inject
    ClubLog log;

    @Inject
    Members members;

    @Inject
    Sender sender;

    @Inject
    Clock clock;

    Courier(JobRunner jobs) {
        this.jobs = jobs;
        threads = jobs.threads("Webhooks", 2);
    }

    void start(@Observes StartupEvent event) {
        jobs.every("Webhooks", Duration.ofMillis(200), this::claim);
    }

    /** Returns whether more may be due. */
    private boolean claim() {
        int room = Math.min(CLAIMED_AT_ONCE, MAX_AT_ONCE - underWay.get());
        var due = webhooks.due(room);
        var leased = due.isEmpty() ? List.<Webhook>of() : webhooks.claim(due, room);
        underWay.addAndGet(leased.size());
        leased.stream().map(Delivery::new).forEach(delivery -> delivery.then(delivery::postNext));
        return leased.size() == CLAIMED_AT_ONCE;
    }

    /** One webhook's events, one after another, until it has had them all or one fails. Only one step runs at a time. */
    private final class Delivery {

        private final Deque<ClubEvent.Entry> page = new ArrayDeque<>();
        private MemberNames names = new MemberNames(Map.of());
        private Webhook webhook;
        private long deliveredSeq;
        private long savedAt;
        private boolean hasPosted;

        Delivery(Webhook leased) {
            webhook = leased;
            deliveredSeq = leased.deliveredSeq;
        }

        /** A step returns whether a post is under way. If it throws, the lease runs out and any replica goes on. */
        void then(Supplier<Boolean> step) {
            threads.execute(() -> {
                if (!jobs.call("A webhook", step).orElse(false)) {
                    underWay.decrementAndGet();
                }
            });
        }

        boolean postNext() {
            while (hasFreshPage() || turnPage()) {
                if (webhook.wants(page.element().event())) {
                    hasPosted = true;
                    sender.post(webhook, page.element(), names).onSuccess(outcome -> then(() -> answered(outcome)));
                    return true;
                }
                deliveredSeq = page.remove().seq();
            }
            return false;
        }

        private boolean answered(Optional<Failure> failure) {
            if (failure.isPresent()) {
                save(saved -> saved.fail(failure.get(), clock.instant()));
                return false;
            }
            deliveredSeq = page.remove().seq();
            return postNext();
        }

        /** A page lasts until the next save is due, so that the names in it are fresh. */
        private boolean hasFreshPage() {
            return !page.isEmpty() && System.nanoTime() - savedAt < SAVE_NANOS;
        }

        /** Saves the cursor, and reads on from there. False if this delivery is over. */
        private boolean turnPage() {
            if (hasPosted && underWay.get() >= MAX_AT_ONCE) {
                // Others may be waiting for a place, so it goes to the back of their queue.
                save(saved -> saved.release(clock.instant()));
                return false;
            }
            page.clear();
            // Only a save tells whether the log has grown meanwhile. If it has not, the webhook falls idle.
            if (deliveredSeq >= webhook.loggedSeq && (!renewLease() || deliveredSeq >= webhook.loggedSeq)) {
                return false;
            }
            int size = (int) Math.min(webhook.trouble().isEmpty() ? PAGE : 1, webhook.loggedSeq - deliveredSeq);
            page.addAll(log.after(webhook.clubId, deliveredSeq, size));
            names = members.names(
                    webhook.clubId, page.stream().flatMap(entry -> entry.event().members()));
            // After the reading, so that nothing which happened once the webhook was deleted is ever posted.
            return !page.isEmpty() && renewLease();
        }

        private boolean renewLease() {
            return save(saved -> {});
        }

        /** Saves the cursor and renews the lease, which {@code then} may give up. False if the lease was lost. */
        private boolean save(Consumer<Webhook> then) {
            savedAt = System.nanoTime();
            var now = clock.instant();
            var saved = webhooks.changeLeased(webhook, own -> {
                own.advance(
                        deliveredSeq,
                        page.isEmpty() ? now : page.element().event().at(),
                        now);
                then.accept(own);
            });
            webhook = saved.orElse(webhook);
            return saved.isPresent();
        }
    }
}
