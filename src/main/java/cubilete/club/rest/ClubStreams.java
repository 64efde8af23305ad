package cubilete.club.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.MemberNames;
import cubilete.club.log.Audiences;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubEventView;
import cubilete.club.log.ClubLog;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.platform.access.Caller;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Json;
import cubilete.platform.stream.EventLog;
import cubilete.platform.stream.EventStreams;
import cubilete.platform.stream.Wording;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** Clubs' logs, with their members' present names, as pages and as streams. */
@Singleton
@ActivateRequestContext
class ClubStreams implements EventLog {

    private static final long MEMORY_PER_EVENT = 8 * 1024;

    @Inject
    EventStreams streams;

    @Inject
    ClubLog log;

    @Inject
    Audiences audiences;

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    /** The caller may read that club, as it was before their token was looked at. */
    CompletionStage<Void> open(Club club, ApiRequest request) {
        var head = new Head(club.id, club.lastSeq, club.changedAt, null, club.accessVersion);
        var language = request.language();
        var wording = new Wording(
                language,
                member(club, request).orElse(null),
                event -> Json.write(ClubEventView.worded((ObjectNode) Json.parse(event), language)));
        return streams.open(this, head, wording, request);
    }

    ObjectNode page(Club club, ApiRequest request) {
        long after = request.after();
        int limit = (int) Math.min(request.query("limit", 200, 1, 1_000), Math.max(0, club.lastSeq - after));
        request.budget().hold(limit * MEMORY_PER_EVENT);
        var member = member(club, request);
        if (member.isEmpty()) {
            var entries = log.after(club.id, after, limit);
            boolean more = !entries.isEmpty() && entries.stream().allMatch(entry -> entry.seq() < club.lastSeq);
            return ClubEventView.page(entries, names(club.id, entries), more, request.language());
        }
        var found = audiences.find(club, member.get(), after, limit, request.budget());
        return ClubEventView.page(
                        found.entries(),
                        names(club.id, found.entries()),
                        found.scannedTo() < club.lastSeq,
                        request.language())
                .put("after", found.scannedTo());
    }

    @Override
    public List<Caller> admitted(UUID id, List<Caller> callers) {
        return clubs.live(id).map(club -> access.readers(club, callers)).orElse(List.of());
    }

    @Override
    public List<Head> heads(Collection<UUID> ids) {
        return log.heads(ids);
    }

    @Override
    public List<Line> after(UUID id, long seq, int limit) {
        var entries = log.after(id, seq, limit);
        var names = names(id, entries);
        // Most watchers want every event, and then nobody asks.
        Supplier<BiPredicate<ClubEvent, UUID>> audience = Suppliers.memoize(() -> audiences.of(id, entries));
        return entries.stream()
                .map(entry -> new Line(
                        entry.seq(),
                        Json.write(ClubEventView.json(entry, names)),
                        entry.mark(),
                        member -> audience.get().test(entry.event(), member)))
                .toList();
    }

    private Optional<UUID> member(Club club, ApiRequest request) {
        return request.query("member", ClubForms.member(club.id, members));
    }

    private MemberNames names(UUID club, List<ClubEvent.Entry> entries) {
        return members.names(
                club, entries.stream().flatMap(entry -> entry.event().members()));
    }
}
