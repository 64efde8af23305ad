package cubilete.tournament.rest;

import cubilete.club.Club;
import cubilete.club.rest.ClubForms;
import cubilete.club.rest.ClubHttp;
import cubilete.club.service.ClubQueries;
import cubilete.game.access.Policies;
import cubilete.game.rest.Callers;
import cubilete.game.service.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Form;
import cubilete.tournament.Tournament;
import cubilete.tournament.service.TournamentQueries;
import cubilete.tournament.service.TournamentService;
import cubilete.tournament.view.TournamentPresenter;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's tournaments. */
@Path("/clubs")
public class TournamentResource {

    private final TournamentService tournaments;
    private final TournamentQueries queries;
    private final TournamentPresenter presenter;
    private final ClubQueries clubs;
    private final Policies policies;
    private final Form<TournamentService.Setup> setup;

    TournamentResource(
            TournamentService tournaments,
            TournamentQueries queries,
            TournamentPresenter presenter,
            ClubQueries clubs,
            Policies policies,
            GameTypes types) {
        this.tournaments = tournaments;
        this.queries = queries;
        this.presenter = presenter;
        this.clubs = clubs;
        this.policies = policies;
        setup = TournamentForms.setup(types);
    }

    @POST
    @Path("/{club}/tournaments")
    public Response create(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(tournaments.create(Club.id(club), request.body(setup), ClubHttp.request(request)));
    }

    @GET
    @Path("/{club}/tournaments")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var page = queries.list(clubs.club(club), ClubHttp.cursor(request), ClubHttp.limit(request), request.budget());
        return ClubHttp.send(presenter.tournaments(page.value(), page.names(), ClubHttp.presentation(request)));
    }

    @GET
    @Path("/{club}/tournaments/{tournament}")
    public Response read(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var found = queries.read(clubs.club(club), Tournament.id(tournament), request.budget());
        return ClubHttp.spreadsheet(request)
                .map(sheet -> Responses.csv(
                        presenter.standings(found.value(), found.names(), sheet), "tournament-standings.csv"))
                .orElseGet(() -> ClubHttp.send(
                        presenter.tournament(found.value(), found.names(), ClubHttp.presentation(request))));
    }

    @DELETE
    @Path("/{club}/tournaments/{tournament}")
    public Response delete(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        tournaments.delete(Club.id(club), Tournament.id(tournament), ClubHttp.request(request));
        return Response.noContent().build();
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/players")
    public Response enter(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        return ClubHttp.send(tournaments.enter(
                Club.id(club),
                Tournament.id(tournament),
                request.body(TournamentForms.ENTRANT),
                ClubHttp.request(request)));
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/withdraw")
    public Response withdraw(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        return ClubHttp.send(tournaments.withdraw(
                Club.id(club),
                Tournament.id(tournament),
                request.body(TournamentForms.ENTRANT),
                ClubHttp.request(request)));
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/next")
    public Response startRound(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var id = clubs.club(club).id();
        request.body(ClubForms.NOTHING);
        return ClubHttp.send(tournaments.startRound(
                id, Tournament.id(tournament), policies.of(id, Callers.principal(request)), ClubHttp.request(request)));
    }
}
