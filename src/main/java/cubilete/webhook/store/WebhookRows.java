package cubilete.webhook.store;

import cubilete.club.store.DueRows;
import cubilete.platform.db.Sql;
import cubilete.text.Language;
import cubilete.text.Words;
import cubilete.webhook.Failure;
import cubilete.webhook.Webhook;
import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Clubs' webhooks. One is due while its log has more for it, and a replica that delivers it holds a lease on it. Updates
 * read the time from a subquery, since Citus takes no {@code now()} inside their {@code case} or {@code coalesce}.
 */
public final class WebhookRows {

    /** Longer than a delivery and the time between two saves together. */
    private static final String LEASED = "now() + interval '10 seconds'";

    /** Each save takes a new lease, so one that a failover has lost cannot be followed by another. */
    private static final String ADVANCE = """
            update club_webhooks set lease = ?, delivered_seq = new.seq,
              due_at = case when logged_seq > new.seq then new.leased end,
              waiting_since = case when logged_seq > new.seq then new.next_at end,
                tries = case when new.seq = delivered_seq then tries else 0 end,
                failing_since = case when new.seq = delivered_seq then failing_since end
            from (select ?::integer as seq, coalesce(?::timestamptz, now()) as next_at, %s as leased) new
            where club_id = ? and id = ? and lease = ?
            returning club_webhooks.*""".formatted(LEASED);

    private static final String FAIL = """
            update club_webhooks set lease = null, tries = tries + 1, failing_since = coalesce(failing_since, clock.now),
              failure = ?, failure_status = ?,
              due_at = case when coalesce(failing_since, clock.now) > clock.too_long then clock.next_try end
            from (select now(), now() - ? * interval '1 second' as too_long, now() + ? * interval '1 second' as next_try) clock
            where club_id = ? and id = ? and lease = ?""";

    /** A webhook that this replica alone may deliver, up to {@code loggedSeq}. */
    public record Lease(Webhook webhook, UUID token, int loggedSeq) {}

    /** {@code lagSeconds} leaves out those that fail, which wait for their receivers and not for the service. */
    public record Backlog(double lagSeconds, int failing) {}

    private WebhookRows() {}

    /** Oldest first. */
    public static List<Webhook> of(Sql sql, UUID club) {
        return sql.list(
                "select * from club_webhooks where club_id = ? order by created_at, id", WebhookRows::read, club);
    }

    public static void insert(Sql sql, Webhook webhook, UUID creator) {
        sql.update(
                "insert into club_webhooks values (?, ?, ?, ?, ?, ?, ?, clock_timestamp(), ?, ?)",
                webhook.club(),
                webhook.id(),
                creator,
                webhook.url().toString(),
                webhook.types().toArray(String[]::new),
                Words.of(webhook.language()),
                webhook.secret(),
                webhook.deliveredSeq(),
                webhook.deliveredSeq());
    }

    /** False if there was none. */
    public static boolean delete(Sql sql, UUID club, UUID id) {
        return sql.update("delete from club_webhooks where club_id = ? and id = ?", club, id) > 0;
    }

    public static void deleteAll(Sql sql, UUID club) {
        sql.update("delete from club_webhooks where club_id = ?", club);
    }

    public static void deleteCreatedBy(Sql sql, UUID club, UUID creator) {
        sql.update("delete from club_webhooks where club_id = ? and creator_id = ?", club, creator);
    }

    /** It changes the very rows that {@link #advance} does, so that none falls idle with an event to deliver. */
    public static void wake(Sql sql, UUID club, int lastSeq) {
        sql.update("""
                update club_webhooks set logged_seq = ?, due_at = coalesce(due_at, clock.now),
                  waiting_since = coalesce(waiting_since, clock.now)
                from (select now()) clock where club_id = ? and (due_at is not null or failing_since is null)""", lastSeq, club);
    }

    public static List<Lease> claim(Sql sql, int limit) {
        var lease = "lease = (select gen_random_uuid()), due_at = " + LEASED;
        return DueRows.claim(sql, "club_webhooks", lease, limit, WebhookRows::readLease);
    }

    /** Saves the cursor. Empty if the lease is lost, or the webhook gone. {@code nextAt} is when the next event happened. */
    public static Optional<Lease> advance(Sql sql, Lease lease, int deliveredSeq, @Nullable Instant nextAt) {
        return sql.first(
                ADVANCE,
                WebhookRows::readLease,
                UUID.randomUUID(),
                deliveredSeq,
                nextAt,
                lease.webhook().club(),
                lease.webhook().id(),
                lease.token());
    }

    /** Ends the lease early. */
    public static void release(Sql sql, Lease lease) {
        sql.update("""
                update club_webhooks set lease = null, due_at = case when due_at is not null then clock.now end
                from (select now()) clock where club_id = ? and id = ? and lease = ?""", lease.webhook().club(), lease.webhook().id(), lease.token());
    }

    /** Ends the lease, and leaves the next event for later or, in the end, for good. */
    public static void fail(Sql sql, Lease lease, Failure failure) {
        var webhook = lease.webhook();
        var pause = Webhook.pauseAfter(
                webhook.trouble() == null ? 1 : webhook.trouble().tries() + 1);
        sql.update(
                FAIL,
                Words.of(failure.cause()),
                failure.status(),
                failure.isFinal() ? 0 : Webhook.PATIENCE.toSeconds(),
                pause.toSeconds(),
                webhook.club(),
                webhook.id(),
                lease.token());
    }

    /** Of those that are still being tried. */
    public static Backlog backlog(Sql sql) {
        return sql.first("""
                select extract(epoch from now() - min(waiting_since) filter (where failing_since is null)), count(failing_since)
                from club_webhooks where due_at is not null""", row -> new Backlog(row.getDouble(1), row.getInt(2)))
                .orElseThrow();
    }

    private static Lease readLease(ResultSet row) throws SQLException {
        return new Lease(read(row), Sql.id(row, "lease"), row.getInt("logged_seq"));
    }

    private static Webhook read(ResultSet row) throws SQLException {
        var trouble = row.getObject("failing_since") == null
                ? null
                : new Webhook.Trouble(
                        Sql.time(row, "failing_since"),
                        row.getInt("tries"),
                        new Failure(
                                Words.parse(Failure.Cause.class, row.getString("failure")),
                                row.getInt("failure_status")),
                        row.getObject("due_at") == null);
        return new Webhook(
                Sql.id(row, "club_id"),
                Sql.id(row, "id"),
                URI.create(row.getString("url")),
                Sql.items(row, "types", String.class),
                Words.parse(Language.class, row.getString("language")),
                row.getString("secret"),
                row.getInt("delivered_seq"),
                trouble);
    }
}
