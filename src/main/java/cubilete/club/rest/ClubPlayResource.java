package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.game.ClubGame;
import cubilete.club.game.ClubGames;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.club.seating.Matchmaker;
import cubilete.engine.Status;
import cubilete.game.GameTypes;
import cubilete.game.view.GamePresenter;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Values;
import cubilete.platform.retry.Answer;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's games. */
@Path("/clubs")
public class ClubPlayResource {

    /** A game of twenty with the longest names, as a row and as an answer. */
    private static final long MEMORY_PER_GAME = 32 * 1024;

    @Inject
    ClubChanges changes;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    ClubGames games;

    @Inject
    Matchmaker matchmaker;

    @Inject
    ClubPresenter presenter;

    @Inject
    GamePresenter gamePresenter;

    @Inject
    GameTypes types;

    @GET
    @Path("/{club}/games")
    public Response games(@RestPath String club, @BeanParam ApiRequest request) {
        var id = access.read(Club.id(club), request.caller()).id;
        var member = ClubForms.member(id, members);
        var filter = new ClubGame.Filter(
                ClubForms.kind(request, types),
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
}
