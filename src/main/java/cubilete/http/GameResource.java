package cubilete.http;

import cubilete.json.Form;
import cubilete.json.Json;
import cubilete.service.Answer;
import cubilete.service.Change;
import cubilete.service.GameService;
import cubilete.service.GameView;
import cubilete.service.Kind;
import cubilete.service.Lobby;
import cubilete.service.Match;
import cubilete.service.Matches;
import cubilete.service.Requests;
import cubilete.service.Role;
import cubilete.service.Setup;
import cubilete.table.Command;
import cubilete.table.Game;
import cubilete.table.History;
import cubilete.table.Settings;
import io.smallrye.common.annotation.Blocking;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestPath;

/**
 * The routes that every game has. A game's resource adds its path and its own moves.
 *
 * @param <G> the game
 */
@SuppressWarnings("NullAway.Init")
public abstract class GameResource<G extends Game<G>> {

    @Inject
    Kind<G> kind;

    @Inject
    GameService games;

    @Inject
    Matches matches;

    @Inject
    Lobby lobby;

    @Inject
    Streams streams;

    @POST
    public Response create(@BeanParam Call call) {
        return Replies.of(games.create(kind, call.caller(), call.body(Setup.form(kind))));
    }

    @GET
    public Response list(@BeanParam Call call) {
        return Replies.json(lobby.page(kind, call.query("cursor"), call.query("limit", 20, 1, 100)));
    }

    @GET
    @Path("/presets")
    public Response presets() {
        var form = kind.rules(Settings.CASUAL, false);
        var json = Json.object();
        var presets = json.putArray("presets");
        kind.presets().forEach(name -> presets.add(form.read("", Json.object().put("preset", name))));
        return Replies.json(json);
    }

    @GET
    @Path("/{id}")
    public Response read(@RestPath String id, @BeanParam Call call) {
        var match = match(id);
        return call.alreadyHas(match.version())
                ? Replies.notModified(match.version())
                : Replies.of(GameView.answer(match, call.wantsText()));
    }

    @DELETE
    @Path("/{id}")
    public Response delete(@RestPath String id, @BeanParam Call call) {
        games.delete(kind, id, call.caller());
        return Response.noContent().build();
    }

    @POST
    @Path("/{id}/players")
    public Response join(@RestPath String id, @BeanParam Call call) {
        return Replies.of(games.join(kind, id, call.caller(), call.body(kind.join())));
    }

    @POST
    @Path("/{id}/start")
    public Response start(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.HOST, change -> {
            call.body(Form.EMPTY);
            change.apply(new Command.Start());
            return change.answer();
        });
    }

    @POST
    @Path("/{id}/resign")
    public Response resign(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> change.resign(call.body(Requests.RESIGN)));
    }

    @POST
    @Path("/{id}/undo")
    public Response undo(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> {
            call.body(Form.EMPTY);
            return change.undo(matches);
        });
    }

    @POST
    @Path("/{id}/rematch")
    public Response rematch(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> {
            call.body(Form.EMPTY);
            return change.rematch(this::match);
        });
    }

    @GET
    @Path("/{id}/events")
    public Response events(@RestPath String id, @BeanParam Call call) {
        int after = call.query("after", 0, 0, Integer.MAX_VALUE);
        return Replies.json(matches.page(match(id), after, call.query("limit", 200, 1, 1_000)));
    }

    @GET
    @Path("/{id}/stream")
    @Blocking
    public CompletionStage<Void> stream(@RestPath String id, @BeanParam Call call) {
        return streams.open(match(id).id(), call.lastEventSeen(), call.http());
    }

    protected Match<G> match(String id) {
        return games.read(kind, id);
    }

    protected History history(Match<G> match) {
        return matches.history(match);
    }

    protected Response change(String id, Call call, Role role, Function<Change<G>, Answer> action) {
        return Replies.of(games.change(kind, id, call.caller(), role, action));
    }
}
