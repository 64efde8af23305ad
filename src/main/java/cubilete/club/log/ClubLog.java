package cubilete.club.log;

import com.google.common.collect.Comparators;
import cubilete.club.Club;
import cubilete.club.ClubRows;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Json;
import cubilete.platform.stream.EventLog;
import cubilete.platform.stream.Signals;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Clubs' logs. Each is numbered with no gap, since whoever adds to one has locked its club. */
@Singleton
public class ClubLog extends ClubRows<LogRow, LogRow.Key> {

    private static final int TRIMMED_AT_ONCE = 5_000;

    record Stored(long seq, String body) {}

    private final List<LogReader> readers;
    private final Signals signals;
    private final Clock clock;

    ClubLog(@All List<LogReader> readers, Signals signals, Clock clock) {
        super(LogRow.class);
        this.readers = readers;
        this.signals = signals;
        this.clock = clock;
    }

    public void append(Club club, ClubEvent.Type type, UUID member) {
        append(club, List.of(ClubEvent.ofMember(type, member, clock.instant())));
    }

    /** In one statement, since a busy club logs thousands of turns a second. */
    public void append(Club club, List<ClubEvent> events) {
        if (events.isEmpty()) {
            return;
        }
        long before = club.lastSeq;
        club.lastSeq += events.size();
        club.changedAt = clock.instant();
        NativeSql.update(
                """
            insert into club_events (club_id, seq, body)
            select :club, :before + n, body from unnest(cast(:bodies as text[])) with ordinality as event(body, n)""",
                Map.of(
                        "club",
                        club.id,
                        "before",
                        before,
                        "bodies",
                        events.stream().map(Json::write).toArray(String[]::new)));
        readers.forEach(reader -> reader.logGrew(club));
        signals.announce(club.id);
    }

    /** Up to {@code limit} events after {@code seq}, of those that retention has left. */
    public List<ClubEvent.Entry> after(UUID club, long seq, int limit) {
        return NativeSql.list(
                        Stored.class,
                        "select seq, body from club_events where club_id = :club and seq > :seq order by seq limit :limit",
                        Map.of("club", club, "seq", seq, "limit", limit))
                .stream()
                .map(row -> new ClubEvent.Entry(
                        row.seq(),
                        Json.read(row.body(), ClubEvent.class),
                        row.body().hashCode()))
                .toList();
    }

    /** Without the clubs that are deleted. */
    public List<EventLog.Head> heads(Collection<UUID> clubs) {
        return NativeSql.list(EventLog.Head.class, """
            select id, last_seq, changed_at, cast(null as timestamptz) as closes_at, access_version
            from clubs where id = any(:clubs) and not deleted""", Map.of("clubs", NativeSql.array(clubs)));
    }

    /** Deletes some of the events from before that time, but never the last. Returns whether more may be waiting. */
    public boolean trim(Club club, Instant cutoff) {
        long lastSpare =
                readers.stream().mapToLong(reader -> reader.doneWith(club)).reduce(club.lastSeq - 1, Math::min);
        var oldest = after(club.id, 0, TRIMMED_AT_ONCE);
        var spare = oldest.stream()
                .takeWhile(
                        entry -> entry.seq() <= lastSpare && entry.event().at().isBefore(cutoff))
                .toList();
        if (!spare.isEmpty()) {
            delete(
                    "clubId = ?1 and seq <= ?2",
                    club.id,
                    spare.get(spare.size() - 1).seq());
        }
        if (spare.size() == TRIMMED_AT_ONCE) {
            return true;
        }
        club.trimmedTo = oldest.isEmpty()
                ? cutoff
                : Comparators.max(cutoff, oldest.get(spare.size()).event().at());
        return false;
    }
}
