package cubilete.club.log;

import static java.util.stream.Collectors.toSet;

import cubilete.club.Club;
import cubilete.platform.limits.Budget;
import io.quarkus.arc.All;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiPredicate;

/** Says whom each event concerns: the member that it names, and those who play in its game or its tournament. */
@Singleton
public class Audiences {

    private static final int SCANNED_AT_ONCE = 1_000;
    private static final int MOST_SCANNED = 50_000;

    /** One member's events, and the last event that was looked at for them. */
    public record Found(List<ClubEvent.Entry> entries, long scannedTo) {}

    private final List<Topics> kinds;
    private final ClubLog log;

    Audiences(@All List<Topics> kinds, ClubLog log) {
        this.kinds = kinds;
        this.log = log;
    }

    /** For any of these events, and any member. */
    @ActivateRequestContext
    public BiPredicate<ClubEvent, UUID> of(UUID club, List<ClubEvent.Entry> entries) {
        var topics = entries.stream()
                .flatMap(entry -> entry.event().topic().stream())
                .distinct()
                .toArray(UUID[]::new);
        var parts = kinds.stream()
                .flatMap(kind -> kind.parts(club, topics).stream())
                .collect(toSet());
        return (event, member) -> member.equals(event.member())
                || (event.players() != null && event.players().contains(member))
                || event.topic()
                        .filter(topic -> parts.contains(new Topics.Part(topic, member)))
                        .isPresent();
    }

    /** In a long log that says little of the member, it stops with fewer than {@code limit}. */
    public Found find(Club club, UUID member, long after, int limit, Budget budget) {
        var found = new ArrayList<ClubEvent.Entry>();
        long seq = after;
        for (int scanned = 0; seq < club.lastSeq && scanned < MOST_SCANNED; scanned += SCANNED_AT_ONCE) {
            if (scanned > 0) {
                budget.spend(1);
            }
            var some = log.after(club.id, seq, SCANNED_AT_ONCE);
            var concerns = of(club.id, some);
            for (var entry : some) {
                if (concerns.test(entry.event(), member)) {
                    if (found.size() == limit) {
                        return new Found(found, seq);
                    }
                    found.add(entry);
                }
                seq = entry.seq();
            }
        }
        return new Found(found, seq);
    }
}
