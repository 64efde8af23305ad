package cubilete.club.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Club;
import cubilete.club.Named;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubEventView;
import cubilete.club.log.ClubLog;
import cubilete.club.member.Members;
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
import java.util.UUID;
import java.util.concurrent.CompletionStage;

/** Clubs' logs, with their members' present names, as pages and as streams. */
@Singleton
@ActivateRequestContext
class ClubStreams implements EventLog {

    @Inject
    EventStreams streams;

    @Inject
    ClubLog log;

    @Inject
    Members members;

    CompletionStage<Void> open(UUID club, ApiRequest request) {
        var head = heads(List.of(club)).stream().findFirst().orElseThrow(Club::notFound);
        var language = request.language();
        var wording = new Wording(
                language, event -> Json.write(ClubEventView.worded((ObjectNode) Json.parse(event), language)));
        return streams.open(this, head, wording, request);
    }

    Named<List<ClubEvent.Entry>> read(UUID club, long after, int limit) {
        var entries = log.after(club, after, limit);
        return new Named<>(
                entries,
                members.names(
                        club, entries.stream().flatMap(entry -> entry.event().members())));
    }

    @Override
    public List<Head> heads(Collection<UUID> ids) {
        return log.heads(ids);
    }

    @Override
    public List<Line> after(UUID id, long seq, int limit) {
        var page = read(id, seq, limit);
        return page.value().stream()
                .map(entry -> new Line(entry.seq(), Json.write(ClubEventView.json(entry, page.names())), entry.mark()))
                .toList();
    }
}
