package cubilete.admin.rest;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.admin.OperatorToken;
import cubilete.admin.view.InventoryView;
import cubilete.club.Club;
import cubilete.club.rest.ClubForms;
import cubilete.club.rest.ClubHttp;
import cubilete.club.service.ClubQueries;
import cubilete.club.service.ClubService;
import cubilete.club.service.MemberService;
import cubilete.engine.Status;
import cubilete.error.Reason;
import cubilete.game.InventoryEntry;
import cubilete.game.StoredGame;
import cubilete.game.service.GameInventory;
import cubilete.game.service.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Values;
import cubilete.text.Ids;
import io.quarkus.logging.Log;
import io.quarkus.runtime.configuration.DurationConverter;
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

    private final OperatorToken token;
    private final GameInventory games;
    private final GameTypes types;
    private final ClubQueries queries;
    private final ClubService clubs;
    private final MemberService members;

    AdminResource(
            OperatorToken token,
            GameInventory games,
            GameTypes types,
            ClubQueries queries,
            ClubService clubs,
            MemberService members) {
        this.token = token;
        this.games = games;
        this.types = types;
        this.queries = queries;
        this.clubs = clubs;
        this.members = members;
    }

    @GET
    @Path("/games")
    public Response listGames(@BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var filter = new InventoryEntry.Filter(
                request.query("game", (path, json) -> types.read(path, json).name())
                        .orElse(null),
                request.query("status", Values.word(Status.class)).orElse(null),
                request.query("idleFor", AdminResource::duration).orElse(null));
        var page = games.page(
                filter, ClubHttp.cursor(request).orElse(Cursor.TOP), ClubHttp.limit(request), request.budget());
        return ClubHttp.send(InventoryView.games(page, ClubHttp.presentation(request)));
    }

    @DELETE
    @Path("/games/{id}")
    public Response deleteGame(@RestPath String id, @BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var game = Ids.parse(id).orElseThrow(StoredGame::notFound);
        games.delete(game);
        Log.infof("The operator deleted game %.8s.", game);
        return Response.noContent().build();
    }

    @GET
    @Path("/clubs")
    public Response listClubs(@BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var page = queries.all(ClubHttp.cursor(request).orElse(Cursor.TOP), ClubHttp.limit(request));
        return ClubHttp.send(InventoryView.clubs(page, ClubHttp.presentation(request)));
    }

    @DELETE
    @Path("/clubs/{club}")
    public Response deleteClub(@RestPath String club, @BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var id = Club.id(club);
        clubs.delete(id, ClubHttp.operatorRequest(request));
        Log.infof("The operator deleted club %.8s.", id);
        return Response.noContent().build();
    }

    @POST
    @Path("/clubs/{club}/members/{member}/codes")
    public Response issueCode(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var found = queries.member(queries.club(club), member);
        var answer = members.issueCode(
                found.club(),
                found.id().toString(),
                request.body(ClubForms.REVOKES),
                ClubHttp.operatorRequest(request));
        Log.infof("The operator issued a code for member %.8s of club %.8s.", found.id(), found.club());
        return ClubHttp.send(answer);
    }

    @DELETE
    @Path("/clubs/{club}/members/{member}")
    public Response erase(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        token.require(request.bearerToken());
        var found = queries.member(queries.club(club), member);
        members.erase(found.club(), found.id().toString(), ClubHttp.operatorRequest(request));
        Log.infof("The operator erased member %.8s of club %.8s.", found.id(), found.club());
        return Response.noContent().build();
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
