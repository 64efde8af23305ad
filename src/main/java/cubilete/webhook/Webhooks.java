package cubilete.webhook;

import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.log.LogReader;
import cubilete.club.member.MemberEvents;
import cubilete.platform.db.NativeSql;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Clubs' webhooks. Whoever changes one has locked its row, so that none falls idle with an event to deliver. */
@Singleton
public class Webhooks extends ClubRows<Webhook, ClubKey> implements LogReader {

    /** How many more to look at, in case other replicas claim the oldest. */
    private static final int SPARE = 20;

    /** {@code lagSeconds} leaves out those that fail, which wait for their receivers and not for the service. */
    public record Backlog(double lagSeconds, long failing) {}

    record Due(UUID club, UUID id) {}

    @Inject
    Clock clock;

    Webhooks() {
        super(Webhook.class);
    }

    @Override
    public void logGrew(Club club) {
        find("clubId", club.id)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list()
                .forEach(webhook -> webhook.wake(club.lastSeq, clock.instant()));
    }

    @Override
    public long doneWith(Club club) {
        return of(club.id).stream()
                .filter(webhook -> !webhook.hasStopped())
                .mapToLong(webhook -> webhook.deliveredSeq)
                .min()
                .orElse(club.lastSeq);
    }

    /** Of those that are still being tried. */
    public Backlog backlog() {
        return NativeSql.one(Backlog.class, """
                select cast(coalesce(extract(epoch from now() - min(waiting_since) filter (where failing_since is null)), 0) as float) as lag,
                    count(failing_since)
                from club_webhooks where due_at is not null""", Map.of());
    }

    /** Oldest first. */
    List<Webhook> of(UUID club) {
        return list("clubId = ?1 order by createdAt, id", club);
    }

    /** Those that have been due the longest. */
    List<Due> due(int limit) {
        return NativeSql.list(
                Due.class,
                "select club_id, id from club_webhooks where due_at <= :now order by due_at limit :limit",
                Map.of("now", clock.instant(), "limit", limit + SPARE));
    }

    /** Takes a lease on some that are still due. Each is locked by its own key, since no lock can be taken across shards. */
    @Transactional
    List<Webhook> claim(List<Due> due, int limit) {
        var now = clock.instant();
        var claimed = new ArrayList<Webhook>();
        for (int at = 0; at < due.size() && claimed.size() < limit; at++) {
            claimed.addAll(NativeSql.list(
                    Webhook.class,
                    "select * from club_webhooks where club_id = :club and id = :id and due_at <= :now for no key update skip locked",
                    Map.of("club", due.get(at).club(), "id", due.get(at).id(), "now", now)));
        }
        claimed.forEach(webhook -> webhook.takeLease(now));
        return claimed;
    }

    /** Returns it as changed. Empty if the lease is lost, or the webhook gone. */
    @Transactional
    Optional<Webhook> changeLeased(Webhook leased, Consumer<Webhook> change) {
        var own = findByIdOptional(new ClubKey(leased.clubId, leased.id), LockModeType.PESSIMISTIC_WRITE)
                .filter(webhook -> Objects.equals(webhook.lease, leased.lease));
        own.ifPresent(change);
        return own;
    }

    void steppedDown(@Observes MemberEvents.SteppedDown organiser) {
        delete("clubId = ?1 and creatorId = ?2", organiser.club().id, organiser.member());
    }

    /** A thief's would go on telling what happens in the club. */
    void revoked(@Observes MemberEvents.Revoked tokens) {
        delete(
                "clubId = ?1 and creatorId = ?2 and creatorHash <> ?3",
                tokens.club().id,
                tokens.member(),
                tokens.asker().tokenHash());
    }

    void closed(@Observes ClubService.Closed closed) {
        delete("clubId", closed.club().id);
    }
}
