package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.store.ClubRows;
import cubilete.club.store.LogRows;
import cubilete.club.store.MemberRows;
import cubilete.club.store.SecretRows;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.ClubPolicy;
import cubilete.game.access.Principal;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Sql;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** One transaction on a club whose row is locked, with the events that it is to log. */
final class ClubChange {
    final Sql sql;
    final Club club;
    final Instant now;
    private final List<ClubEvent> events = new ArrayList<>();

    ClubChange(Sql sql, Club club, Instant now) {
        this.sql = sql;
        this.club = club;
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
    }

    /** Returns the event's {@code seq}. */
    int log(ClubEvent event) {
        events.add(event);
        return club.lastSeq() + events.size();
    }

    int log(ClubEvent.Type type, Member member) {
        return log(ClubEvent.ofMember(type, member.id(), now));
    }

    Member member(String idOrName) {
        return MemberRows.find(sql, club.id(), idOrName).orElseThrow(() -> ClubDirectory.notFound(idOrName));
    }

    /** Who holds the token, now that nobody can revoke it. */
    ClubPolicy policy(String token) {
        var holder = SecretRows.holders(sql, List.of(new SecretRows.Token(club.id(), token)))
                .get(0);
        return new ClubPolicy(holder.map(Principal.class::cast).orElse(Principal.ANYONE));
    }

    /** Writes the log. {@code isActivity} is false for what only retention did. */
    void end(boolean isActivity) {
        if (!events.isEmpty()) {
            LogRows.append(sql, club.id(), club.lastSeq(), events);
        }
        ClubRows.advance(sql, club.id(), club.lastSeq() + events.size(), now, isActivity);
    }
}
