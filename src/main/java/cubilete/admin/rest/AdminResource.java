package cubilete.admin.rest;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.admin.Inventory;
import cubilete.admin.OperatorToken;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.lifecycle.ClubRemover;
import cubilete.club.lifecycle.ClubService;
import cubilete.club.lifecycle.MemberEraser;
import cubilete.club.member.MemberService;
import cubilete.club.member.Members;
import cubilete.club.rest.ClubChanges;
import cubilete.club.rest.ClubForms;
import cubilete.club.rest.MemberPresenter;
import cubilete.engine.Status;
import cubilete.error.Reason;
import cubilete.game.GameTypes;
import cubilete.game.StoredGame;
import cubilete.game.view.GamePresenter;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Values;
import cubilete.text.Ids;
import io.quarkus.logging.Log;
import io.quarkus.runtime.configuration.DurationConverter;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;

/** The operator's routes. An id lets anyone in, so the log gets only its beginning. */
@Path("/admin")
public class AdminResource {

    private static final Duration LONGEST_IDLE = Duration.ofDays(36_500);

    @Inject
    OperatorToken token;

    @Inject
    Inventory games;

    @Inject
    GameTypes types;

    @Inject
    Clubs clubs;

    @Inject
    Members members;

    @Inject
    ClubChanges changes;

    @Inject
    ClubService clubService;

    @Inject
    ClubRemover remover;

    @Inject
    MemberService memberService;

    @Inject
    MemberEraser eraser;

    @Inject
    MemberPresenter presenter;

    @GET
    @Path("/games")
    public Response listGames(@BeanParam ApiRequest request) {
        admit(request);
        var filter = new Inventory.Filter(
                request.query("game", (path, json) -> types.read(path, json).name())
                        .orElse(null),
                request.query("status", Values.word(Status.class)).orElse(null),
                request.query("idleFor", AdminResource::duration).orElse(null));
        var page =
                games.page(filter, request.cursor().orElse(Cursor.TOP), request.limit(GamePresenter.MEMORY_PER_GAME));
        return Responses.of(InventoryView.games(page, request.presentation()));
    }

    @DELETE
    @Path("/games/{id}")
    public Response deleteGame(@RestPath String id, @BeanParam ApiRequest request) {
        admit(request);
        var game = Ids.parse(id).orElseThrow(StoredGame::notFound);
        games.delete(game);
        Log.infof("The operator deleted game %.8s.", game);
        return Response.noContent().build();
    }

    @GET
    @Path("/clubs")
    public Response listClubs(@BeanParam ApiRequest request) {
        admit(request);
        return Responses.of(InventoryView.clubs(
                clubs.page(request.cursor().orElse(Cursor.TOP), request.limit()), request.presentation()));
    }

    @DELETE
    @Path("/clubs/{club}")
    public Response deleteClub(@RestPath String club, @BeanParam ApiRequest request) {
        admit(request);
        var id = Club.id(club);
        changes.unkept(id, () -> clubService.delete(id, request.caller()));
        remover.begin(id);
        Log.infof("The operator deleted club %.8s.", id);
        return Response.noContent().build();
    }

    @POST
    @Path("/clubs/{club}/members/{member}/codes")
    public Response issueCode(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        admit(request);
        var wanted = request.body(ClubForms.CODE);
        var found = members.require(clubs.require(Club.id(club)).id, member);
        var answer = changes.once(
                found.clubId,
                request,
                () -> presenter.code(
                        memberService.issueCode(found.clubId, found.id.toString(), wanted, request.caller()),
                        request.presentation()));
        Log.infof("The operator issued a code for member %.8s of club %.8s.", found.id, found.clubId);
        return answer;
    }

    @DELETE
    @Path("/clubs/{club}/members/{member}")
    public Response erase(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        admit(request);
        var id = Club.id(club);
        var erased = changes.unkept(id, () -> memberService.erase(id, member, request.caller()));
        eraser.begin(erased, request.budget());
        Log.infof("The operator erased member %.8s of club %.8s.", erased.id(), id);
        return Response.noContent().build();
    }

    private void admit(ApiRequest request) {
        token.require(request.bearerToken());
        request.comesFromOperator();
    }

    /** As the settings read one. */
    private static Duration duration(String path, JsonNode json) {
        var fault = Reason.MALFORMED.at(path, "field.not-duration");
        try {
            return Optional.ofNullable(DurationConverter.parseDuration(json.asText()))
                    .filter(time -> !time.isNegative() && time.compareTo(LONGEST_IDLE) <= 0)
                    .orElseThrow(() -> fault);
        } catch (IllegalArgumentException e) {
            throw fault;
        }
    }
}
