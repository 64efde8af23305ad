package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.club.standings.Standing;
import cubilete.club.standings.StandingsService;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's standings. */
@Path("/clubs")
public class StandingsResource {

    private static final Value<Standing.Measure> MEASURE = Values.word(Standing.Measure.class);

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    StandingsService standings;

    @Inject
    StandingsPresenter presenter;

    @Inject
    GameTypes types;

    @GET
    @Path("/{club}/standings")
    public Response read(@RestPath String club, @BeanParam ApiRequest request) {
        var found = access.read(Club.id(club), request.caller());
        var type = ClubForms.gameType(request, types);
        var query = query(found, type, request);
        var csv = Spreadsheet.askedFor(request).orElse(null);
        if (csv != null) {
            standings.read(
                    found,
                    query,
                    request.cursor(),
                    request.query("limit", Club.MAX_MEMBERS, 1, 100),
                    request.budget(),
                    presenter.sheet(csv));
            return Responses.csv(csv.bytes(), type.name() + "-standings.csv");
        }
        var page = standings.page(found, query, request.cursor(), request.limit(), request.budget());
        return Responses.of(presenter.page(page, type.hasTotals(), request.presentation()));
    }

    @POST
    @Path("/{club}/recount")
    public Response recount(@RestPath String club, @BeanParam ApiRequest request) {
        request.body(ClubForms.NOTHING);
        standings.recount(Club.id(club), request.caller());
        return Response.noContent().build();
    }

    private Standing.Query query(Club club, GameType<?> type, ApiRequest request) {
        var by = request.query("by", MEASURE).orElse(Standing.Measure.WINS);
        if (by.needsTotals() && !type.hasTotals()) {
            throw Reason.CONFLICT.at("by", "field.only-wins", "game", type.name());
        }
        return new Standing.Query(
                type.name(),
                by,
                PeriodForm.read(request),
                request.query("minGames", 0, 0, 1_000_000),
                request.query("member", ClubForms.member(club.id, members)).orElse(null));
    }
}
