package cubilete.tournament.rest;

import cubilete.club.Club;
import cubilete.club.Named;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.club.rest.Answers;
import cubilete.club.rest.ClubChanges;
import cubilete.club.rest.ClubForms;
import cubilete.club.rest.Spreadsheet;
import cubilete.game.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.tournament.Scoreboard;
import cubilete.tournament.Tournament;
import cubilete.tournament.TournamentService;
import cubilete.tournament.Tournaments;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's tournaments. */
@Path("/clubs")
public class TournamentResource {

    /** One player at one table or in the standings, with the longest name: as a row, as a tree and as an answer. */
    private static final long MEMORY_PER_LINE = 1_200;

    private static final int LINES_PER_REQUEST = 1_000;

    @Inject
    ClubChanges changes;

    @Inject
    TournamentService service;

    @Inject
    Tournaments tournaments;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    TournamentPresenter presenter;

    @Inject
    GameTypes types;

    @POST
    @Path("/{club}/tournaments")
    public Response create(@RestPath String club, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        var setup = request.body(TournamentForms.setup(types));
        ClubForms.payForNames(request, setup.players());
        request.budget().hold(setup.players().size() * MEMORY_PER_LINE);
        return changes.once(clubId, request, () -> {
            var created = service.create(clubId, setup, request.caller());
            return Answers.at(
                    created.value().tournament().path(), presenter.tournament(created, request.presentation()));
        });
    }

    @GET
    @Path("/{club}/tournaments")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var clubId = access.read(Club.id(club), request.caller()).id;
        var page = tournaments.page(clubId, request.cursor().orElse(Cursor.TOP), request.limit());
        var winners = page.items().stream()
                .flatMap(each -> each.tournament().winners.stream())
                .toList();
        request.budget().hold(winners.size() * MEMORY_PER_LINE);
        return Responses.of(
                presenter.tournaments(page, members.names(clubId, winners.stream()), request.presentation()));
    }

    @GET
    @Path("/{club}/tournaments/{tournament}")
    public Response read(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = access.read(Club.id(club), request.caller()).id;
        var id = Tournament.id(tournament);
        payToShow(clubId, id, request);
        var found = tournaments.withNames(tournaments.require(clubId, id));
        return Spreadsheet.askedFor(request)
                .map(sheet -> Responses.csv(
                        presenter.standings(found.value(), found.names(), sheet), "tournament-standings.csv"))
                .orElseGet(() -> Responses.of(presenter.tournament(found, request.presentation())));
    }

    @PATCH
    @Path("/{club}/tournaments/{tournament}")
    public Response edit(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        var edit = request.body(TournamentForms.EDIT);
        return change(
                clubId, Tournament.id(tournament), request, id -> service.edit(clubId, id, edit, request.caller()));
    }

    @DELETE
    @Path("/{club}/tournaments/{tournament}")
    public Response delete(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        changes.unkept(clubId, () -> service.delete(clubId, Tournament.id(tournament), request.caller()));
        return Response.noContent().build();
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/players")
    public Response enter(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        var player = request.body(TournamentForms.ENTRANT);
        return change(
                clubId, Tournament.id(tournament), request, id -> service.enter(clubId, id, player, request.caller()));
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/withdraw")
    public Response withdraw(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        var player = request.body(TournamentForms.ENTRANT);
        return change(
                clubId,
                Tournament.id(tournament),
                request,
                id -> service.withdraw(clubId, id, player, request.caller()));
    }

    @POST
    @Path("/{club}/tournaments/{tournament}/next")
    public Response startRound(@RestPath String club, @RestPath String tournament, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        request.body(ClubForms.NOTHING);
        return change(
                clubId, Tournament.id(tournament), request, id -> service.startRound(clubId, id, request.caller()));
    }

    private Response change(UUID club, UUID id, ApiRequest request, Function<UUID, Named<Scoreboard>> change) {
        payToShow(club, id, request);
        return changes.once(club, request, () -> presenter.tournament(change.apply(id), request.presentation()));
    }

    /** A large tournament is dear to read, so this comes before any of it is. */
    private void payToShow(UUID club, UUID id, ApiRequest request) {
        int lines = tournaments.size(club, id);
        if (lines >= LINES_PER_REQUEST) {
            request.budget().spend(lines / LINES_PER_REQUEST);
        }
        request.budget().hold(lines * MEMORY_PER_LINE);
    }
}
