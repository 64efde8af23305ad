package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.MemberNames;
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
import java.util.UUID;
import java.util.stream.Stream;

/** One transaction on a club whose row is locked, with the events that it is to log. */
public final class ClubChange {

    public final Sql sql;
    public final Club club;
    public final Instant now;

    final Iterable<ClubFeature> features;

    private final List<ClubEvent> events = new ArrayList<>();
    private long stored;

    ClubChange(Sql sql, Club club, Instant now, Iterable<ClubFeature> features) {
        this.features = features;
        this.sql = sql;
        this.club = club;
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
    }

    /** Returns the event's {@code seq}. */
    public int log(ClubEvent event) {
        events.add(event);
        return club.lastSeq() + events.size();
    }

    int log(ClubEvent.Type type, Member member) {
        return log(ClubEvent.ofMember(type, member.id(), now));
    }

    /** Notes more bytes for the caller to pay for: stored now, or later because of this change. */
    public void stores(long bytes) {
        stored += bytes;
    }

    long stored() {
        return stored;
    }

    public MemberNames names(Stream<UUID> members) {
        return MemberRows.names(sql, club.id(), members);
    }

    public Member member(String idOrName) {
        return MemberRows.find(sql, club.id(), idOrName).orElseThrow(() -> ClubDirectory.notFound(idOrName));
    }

    /** Who holds the token, now that nobody can revoke it. */
    ClubPolicy policy(ClubRequest request) {
        if (request.isOperator()) {
            return new ClubPolicy(Principal.OPERATOR);
        }
        var holder = SecretRows.holders(sql, List.of(new SecretRows.Token(club.id(), request.token())))
                .get(0);
        return new ClubPolicy(holder.map(Principal.class::cast).orElse(Principal.ANYONE));
    }

    /** Writes the log. {@code isActivity} is false for what only retention did. */
    void end(boolean isActivity) {
        if (!events.isEmpty()) {
            LogRows.append(sql, club.id(), club.lastSeq(), events);
            features.forEach(feature -> feature.logged(this, club.lastSeq() + events.size()));
        }
        ClubRows.advance(sql, club.id(), club.lastSeq() + events.size(), now, isActivity);
    }
}
