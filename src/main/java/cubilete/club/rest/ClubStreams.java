package cubilete.club.rest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Club;
import cubilete.club.service.ClubQueries;
import cubilete.club.view.ClubEventView;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.platform.stream.EventLog;
import cubilete.platform.stream.EventStreams;
import cubilete.platform.stream.Wording;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionStage;

/** Clubs' logs as streams. */
@Singleton
class ClubStreams implements EventLog {
    private final EventStreams streams;
    private final ClubQueries queries;

    ClubStreams(EventStreams streams, ClubQueries queries) {
        this.streams = streams;
        this.queries = queries;
    }

    CompletionStage<Void> open(UUID club, ApiRequest request) {
        var head = heads(List.of(club)).stream().findFirst().orElseThrow(Club::notFound);
        var language = request.language();
        var wording = new Wording(
                language, event -> Json.write(ClubEventView.worded((ObjectNode) Json.parse(event), language)));
        return streams.open(this, head, wording, request);
    }

    @Override
    public List<Head> heads(Collection<UUID> ids) {
        return queries.heads(ids);
    }

    @Override
    public List<Line> between(UUID id, int after, int last) {
        var page = queries.events(id, after, last, Budget.UNLIMITED);
        return page.value().stream()
                .map(entry -> new Line(entry.seq(), Json.write(ClubEventView.json(entry, page.names())), entry.mark()))
                .toList();
    }
}
