package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.service.ClubQueries;
import cubilete.club.service.ClubService;
import cubilete.club.view.ClubEventView;
import cubilete.club.view.ClubPresenter;
import cubilete.game.service.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Form;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club itself, and of its log. */
@Path("/clubs")
public class ClubResource {
    private final ClubService clubs;
    private final ClubQueries queries;
    private final ClubPresenter presenter;
    private final ClubStreams streams;
    private final Form<ClubService.Founding> founding;

    ClubResource(
            ClubService clubs, ClubQueries queries, ClubPresenter presenter, ClubStreams streams, GameTypes types) {
        this.clubs = clubs;
        this.queries = queries;
        this.presenter = presenter;
        this.streams = streams;
        founding = ClubForms.founding(types);
    }

    @POST
    public Response found(@BeanParam ApiRequest request) {
        return ClubHttp.send(clubs.found(request.body(founding), ClubHttp.secretRequest(request)));
    }

    @GET
    @Path("/{club}")
    public Response read(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(presenter.club(queries.club(club), ClubHttp.presentation(request)));
    }

    @PATCH
    @Path("/{club}")
    public Response edit(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(clubs.edit(Club.id(club), request.body(ClubForms.CLUB_EDIT), ClubHttp.request(request)));
    }

    @DELETE
    @Path("/{club}")
    public Response delete(@RestPath String club, @BeanParam ApiRequest request) {
        clubs.delete(Club.id(club), ClubHttp.request(request));
        return Response.noContent().build();
    }

    @GET
    @Path("/{club}/events")
    public Response events(@RestPath String club, @BeanParam ApiRequest request) {
        int after = request.query("after", 0, 0, Integer.MAX_VALUE);
        var found = queries.club(club);
        int last = (int) Math.min(found.lastSeq(), (long) after + request.query("limit", 200, 1, 1_000));
        var page = queries.events(found.id(), after, last, request.budget());
        return Responses.json(
                ClubEventView.page(page.value(), page.names(), last < found.lastSeq(), request.language()));
    }

    @GET
    @Path("/{club}/stream")
    @Blocking
    public CompletionStage<Void> stream(@RestPath String club, @BeanParam ApiRequest request) {
        return streams.open(Club.id(club), request);
    }
}
