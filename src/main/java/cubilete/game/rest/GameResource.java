package cubilete.game.rest;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.Outcome;
import cubilete.game.RenderedResponse;
import cubilete.game.StoredGame;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.Permission;
import cubilete.game.access.Policies;
import cubilete.game.codec.CommonFields;
import cubilete.game.service.CommandForm;
import cubilete.game.service.GameLogs;
import cubilete.game.service.GameService;
import cubilete.game.service.PublicGames;
import cubilete.game.service.RequestOptions;
import cubilete.game.service.Submission;
import cubilete.game.stream.GameStreams;
import cubilete.game.view.EventWording;
import cubilete.game.view.GamePresenter;
import cubilete.game.view.Presentation;
import cubilete.game.view.SeatView;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Values;
import cubilete.text.Ids;
import io.smallrye.common.annotation.Blocking;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/**
 * The routes that every game has. A game's resource adds its path and its own moves.
 *
 * @param <G> the game
 */
@SuppressWarnings("NullAway.Init")
public abstract class GameResource<G extends Game<G>> {

    private final CommandForm<G> start = CommandForm.of(Permission.HOST, "", (fields, game) -> new Command.Start());
    private final CommandForm<G> undo = CommandForm.of(Permission.REFEREE, "", (fields, game) -> new Command.Undo());
    private final CommandForm<G> resign = CommandForm.of(
            Permission.PLAYER, "player", (fields, game) -> new Command.Resign(CommonFields.player(fields)));
    private final CommandForm<G> rematch = CommandForm.of(Permission.PLAYER, "lobby", (fields, game) -> {
        boolean lobby = fields.get("lobby", Values.FLAG).orElse(false);
        if (lobby && !game.table().settings().hasSeats()) {
            fields.forbid("lobby", "field.consent-needs-seats", "other", "access");
        }
        return new Command.Rematch(UUID.randomUUID().toString(), lobby);
    });

    @Inject
    GameType<G> type;

    @Inject
    GameService games;

    @Inject
    GameLogs logs;

    @Inject
    PublicGames publicGames;

    @Inject
    GameStreams streams;

    @Inject
    GamePresenter presenter;

    @Inject
    Policies policies;

    @Inject
    ClubDirectory clubs;

    @POST
    public Response create(@BeanParam ApiRequest request) {
        var options = Callers.options(request, request.wantsText());
        var game = request.body(new NewGameForm(type, clubs, club -> policies.of(club, options.principal())).form());
        return present(games.create(type, game, options.withSecretKey()), options);
    }

    @GET
    public Response list(@BeanParam ApiRequest request) {
        var page =
                publicGames.page(type, request.query("cursor"), request.query("limit", 20, 1, 100), request.budget());
        return Responses.json(presenter.games(page));
    }

    @GET
    @Path("/presets")
    public Response presets() {
        return Responses.json(presenter.presets(type));
    }

    @GET
    @Path("/{id}")
    public Response read(@RestPath String id, @BeanParam ApiRequest request) {
        var game = games.read(type, gameId(id));
        var how = new Presentation(request.wantsText(), request.language());
        if (!request.query("version").isEmpty()) {
            var then = logs.past(game, request.query("version", 0, 1, game.version()), request.budget());
            return send(presenter.showPast(then, game, how));
        }
        return !how.isText() && request.alreadyHas(game.version())
                ? Responses.notModified(game.version())
                : send(presenter.show(game, how));
    }

    @GET
    @Path("/{id}/me")
    public Response me(@RestPath String id, @BeanParam ApiRequest request) {
        var game = games.read(type, gameId(id));
        var seat = SeatView.of(game.table(), policies.at(game.table(), game.seats(), Callers.principal(request)));
        return Responses.fleeting(request, seat, seat.sentence());
    }

    @DELETE
    @Path("/{id}")
    public Response delete(@RestPath String id, @BeanParam ApiRequest request) {
        var options = Callers.options(request, false);
        games.delete(type, gameId(id), options);
        return Response.noContent().build();
    }

    @POST
    @Path("/{id}/players")
    public Response join(@RestPath String id, @BeanParam ApiRequest request) {
        var options = Callers.options(request, request.wantsText());
        var join = request.body(type.join(() -> Ids.parse(id).flatMap(found -> games.peek(type, found))));
        return execute(id, Submission.of(join), options.withSecretKey());
    }

    @POST
    @Path("/{id}/start")
    public Response start(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, start, request);
    }

    @POST
    @Path("/{id}/resign")
    public Response resign(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, resign, request);
    }

    @POST
    @Path("/{id}/undo")
    public Response undo(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, undo, request);
    }

    @POST
    @Path("/{id}/rematch")
    public Response rematch(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, rematch, request);
    }

    @GET
    @Path("/{id}/events")
    public Response events(@RestPath String id, @BeanParam ApiRequest request) {
        int after = request.query("after", 0, 0, Integer.MAX_VALUE);
        var game = games.read(type, gameId(id));
        var page = logs.page(game, after, request.query("limit", 200, 1, 1_000), request.budget());
        return Responses.json(presenter.events(page.events(), page.more(), new EventWording(game, request.language())));
    }

    @GET
    @Path("/{id}/stream")
    @Blocking
    public CompletionStage<Void> stream(@RestPath String id, @BeanParam ApiRequest request) {
        return streams.open(games.read(type, gameId(id)), request);
    }

    protected Response execute(String id, CommandForm<G> form, ApiRequest request) {
        return execute(id, form.parse(request.json()), Callers.options(request, request.wantsText()));
    }

    protected Response execute(String id, Submission<G> submission, RequestOptions options) {
        return present(games.execute(type, gameId(id), submission, options), options);
    }

    protected static UUID gameId(String text) {
        return Ids.parse(text).orElseThrow(StoredGame::notFound);
    }

    private Response present(Outcome<G> outcome, RequestOptions options) {
        return send(presenter.show(outcome, options.presentation()));
    }

    private static Response send(RenderedResponse response) {
        return Responses.versioned(response.body(), response.isText(), response.version(), response.location());
    }
}
