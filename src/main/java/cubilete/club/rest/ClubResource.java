package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.lifecycle.ClubRemover;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.member.ClubAccess;
import cubilete.game.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.retry.IdempotencyKey;
import io.smallrye.common.annotation.Blocking;
import jakarta.inject.Inject;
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

    @Inject
    ClubChanges changes;

    @Inject
    ClubService service;

    @Inject
    ClubRemover remover;

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    ClubPresenter presenter;

    @Inject
    ClubStreams streams;

    @Inject
    GameTypes types;

    @POST
    public Response found(@BeanParam ApiRequest request) {
        var founding = request.body(ClubForms.founding(types));
        request.key().ifPresent(IdempotencyKey::requireSecret);
        return Responses.of(changes.outsideAClub(request, () -> {
            request.requireCreator();
            return presenter.founded(service.found(founding, request.caller()), request.presentation());
        }));
    }

    @GET
    @Path("/{club}")
    public Response read(@RestPath String club, @BeanParam ApiRequest request) {
        var found = clubs.require(Club.id(club));
        return Responses.of(
                access.mayRead(found, request.caller())
                        ? presenter.club(found, request.presentation())
                        : presenter.name(found, request.presentation()));
    }

    @PATCH
    @Path("/{club}")
    public Response edit(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var edit = request.body(ClubForms.CLUB_EDIT);
        return changes.once(
                id, request, () -> presenter.club(service.edit(id, edit, request.caller()), request.presentation()));
    }

    @DELETE
    @Path("/{club}")
    public Response delete(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        changes.unkept(id, () -> service.delete(id, request.caller()));
        remover.begin(id);
        return Response.noContent().build();
    }

    @GET
    @Path("/{club}/events")
    public Response events(@RestPath String club, @BeanParam ApiRequest request) {
        return Responses.json(streams.page(access.read(Club.id(club), request.caller()), request));
    }

    @GET
    @Path("/{club}/stream")
    @Blocking
    public CompletionStage<Void> stream(@RestPath String club, @BeanParam ApiRequest request) {
        return streams.open(access.read(Club.id(club), request.caller()), request);
    }
}
