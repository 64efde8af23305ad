package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.ClubGame;
import cubilete.club.service.ClubQueries;
import cubilete.club.service.Matchmaker;
import cubilete.club.service.StandingsService;
import cubilete.club.view.ClubPresenter;
import cubilete.engine.Status;
import cubilete.game.GameType;
import cubilete.game.access.Policies;
import cubilete.game.service.GameTypes;
import cubilete.game.view.GamePresenter;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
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
    private final ClubQueries queries;
    private final Matchmaker matchmaker;
    private final StandingsService standings;
    private final ClubPresenter presenter;
    private final GamePresenter gamePresenter;
    private final Policies policies;
    private final GameTypes types;

    ClubPlayResource(
            ClubQueries queries,
            Matchmaker matchmaker,
            StandingsService standings,
            ClubPresenter presenter,
            GamePresenter gamePresenter,
            Policies policies,
            GameTypes types) {
        this.queries = queries;
        this.matchmaker = matchmaker;
        this.standings = standings;
        this.presenter = presenter;
        this.gamePresenter = gamePresenter;
        this.policies = policies;
        this.types = types;
    }

    @GET
    @Path("/{club}/games")
    public Response games(@RestPath String club, @BeanParam ApiRequest request) {
        var found = queries.club(club);
        Value<UUID> member =
                (path, json) -> queries.member(found, json.asText()).id();
        var filter = new ClubGame.Filter(
                request.<GameType<?>>query("game", types::read)
                        .map(GameType::name)
                        .orElse(null),
                request.query("status", Values.word(Status.class)).orElse(null),
                request.query("player", member).orElse(null),
                request.query("toPlay", member).orElse(null));
        var page = queries.games(found, filter, ClubHttp.cursor(request), ClubHttp.limit(request), request.budget());
        return ClubHttp.send(presenter.games(page.value(), page.names(), ClubHttp.presentation(request)));
    }

    @POST
    @Path("/{club}/seek")
    public Response seek(@RestPath String club, @BeanParam ApiRequest request) {
        var found = queries.club(club);
        var options = ClubHttp.options(request);
        var member = policies.of(found.id(), options.principal()).requireMember();
        var game = gamePresenter.show(
                matchmaker.seek(found, member, request.body(ClubForms.seek(types)), options), options.presentation());
        return Responses.versioned(game.body(), game.isText(), game.version(), null);
    }

    @GET
    @Path("/{club}/standings")
    public Response standings(@RestPath String club, @BeanParam ApiRequest request) {
        var found = queries.club(club);
        var type = ClubForms.gameType(request, types);
        var query = ClubForms.standings(request, type);
        var csv = ClubHttp.spreadsheet(request).orElse(null);
        if (csv != null) {
            standings.read(
                    found,
                    query,
                    ClubHttp.cursor(request),
                    request.query("limit", Club.MAX_MEMBERS, 1, 100),
                    request.budget(),
                    presenter.standings(csv));
            return Responses.csv(csv.bytes(), type.name() + "-standings.csv");
        }
        var page = standings.page(found, query, ClubHttp.cursor(request), ClubHttp.limit(request), request.budget());
        return ClubHttp.send(presenter.standings(page, type.hasTotals(), ClubHttp.presentation(request)));
    }

    @POST
    @Path("/{club}/recount")
    public Response recount(@RestPath String club, @BeanParam ApiRequest request) {
        request.body(ClubForms.NOTHING);
        standings.recount(Club.id(club), ClubHttp.request(request));
        return Response.noContent().build();
    }
}
