package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.game.ClubGame;
import cubilete.club.game.ClubGames;
import cubilete.club.member.Members;
import cubilete.club.seating.Matchmaker;
import cubilete.club.standings.StandingsService;
import cubilete.engine.Status;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
import cubilete.game.view.GamePresenter;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.platform.retry.Answer;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's games and standings. */
@Path("/clubs")
public class ClubPlayResource {

    /** A game of twenty with the longest names, as a row and as an answer. */
    private static final long MEMORY_PER_GAME = 32 * 1024;

    @Inject
    ClubChanges changes;

    @Inject
    Clubs clubs;

    @Inject
    Members members;

    @Inject
    ClubGames games;

    @Inject
    Matchmaker matchmaker;

    @Inject
    StandingsService standings;

    @Inject
    ClubPresenter presenter;

    @Inject
    GamePresenter gamePresenter;

    @Inject
    GameTypes types;

    @GET
    @Path("/{club}/games")
    public Response games(@RestPath String club, @BeanParam ApiRequest request) {
        var id = clubs.require(Club.id(club)).id;
        Value<UUID> member = (path, json) -> members.require(id, json.asText()).id;
        var filter = new ClubGame.Filter(
                request.<GameType<?>>query("game", types::read)
                        .map(GameType::name)
                        .orElse(null),
                request.query("status", Values.word(Status.class)).orElse(null),
                request.query("player", member).orElse(null),
                request.query("toPlay", member).orElse(null));
        var page = games.page(id, filter, request.cursor().orElse(Cursor.TOP), request.limit(MEMORY_PER_GAME));
        return Responses.of(presenter.games(page.value(), page.names(), request.presentation()));
    }

    @POST
    @Path("/{club}/seek")
    public Response seek(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var seek = request.body(ClubForms.seek(types));
        var game = changes.answer(
                id,
                request,
                () -> gamePresenter.show(matchmaker.seek(id, seek, request.caller()), request.presentation()));
        // It is a 200 whether or not the table is new.
        return Responses.of(new Answer(game.version(), null, game.isText(), game.body()));
    }

    @GET
    @Path("/{club}/standings")
    public Response standings(@RestPath String club, @BeanParam ApiRequest request) {
        var found = clubs.require(Club.id(club));
        var type = ClubForms.gameType(request, types);
        var query = ClubForms.standings(request, type);
        var csv = Spreadsheet.askedFor(request).orElse(null);
        if (csv != null) {
            standings.read(
                    found,
                    query,
                    request.cursor(),
                    request.query("limit", Club.MAX_MEMBERS, 1, 100),
                    request.budget(),
                    presenter.standings(csv));
            return Responses.csv(csv.bytes(), type.name() + "-standings.csv");
        }
        var page = standings.page(found, query, request.cursor(), request.limit(), request.budget());
        return Responses.of(presenter.standings(page, type.hasTotals(), request.presentation()));
    }

    @POST
    @Path("/{club}/recount")
    public Response recount(@RestPath String club, @BeanParam ApiRequest request) {
        request.body(ClubForms.NOTHING);
        standings.recount(Club.id(club), request.caller());
        return Response.noContent().build();
    }
}
