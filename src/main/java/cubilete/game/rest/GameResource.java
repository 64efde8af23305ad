package cubilete.game.rest;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.Permission;
import cubilete.game.codec.CommonFields;
import cubilete.game.play.Decision;
import cubilete.game.play.GameService;
import cubilete.game.play.Submission;
import cubilete.game.read.GameLogs;
import cubilete.game.read.GameQueries;
import cubilete.game.read.PublicGames;
import cubilete.game.stream.GameStreams;
import cubilete.game.view.EventWording;
import cubilete.game.view.GamePresenter;
import cubilete.game.view.SeatView;
import cubilete.platform.Workers;
import cubilete.platform.access.Caller;
import cubilete.platform.db.Shards;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Presentation;
import cubilete.platform.json.Values;
import cubilete.platform.retry.Answer;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.Retries;
import cubilete.text.Ids;
import io.smallrye.common.annotation.Blocking;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.server.Cancellable;

/**
 * The routes that every game has. A game's resource adds its path and its own moves.
 *
 * @param <G> the game
 */
@SuppressWarnings("NullAway.Init")
public abstract class GameResource<G extends Game<G>> {

    private final CommandForm<G> start = CommandForm.of(Permission.STARTER, "", (fields, game) -> new Command.Start());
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
    GameQueries queries;

    @Inject
    GameShelves shelves;

    @Inject
    Retries retries;

    @Inject
    OwnerForm ownerForm;

    @Inject
    Workers workers;

    @Inject
    Shards shards;

    @POST
    public Response create(@BeanParam ApiRequest request) {
        var caller = request.caller();
        var key = request.key();
        key.ifPresent(IdempotencyKey::requireSecret);
        var game = request.body(new NewGameForm(type).form(ownerForm, caller));
        var id = UUID.randomUUID();
        var shelf = shelves.ofCreation(game, caller);
        return Responses.of(retries.once(id, key, shelf, caller.budget(), () -> {
            // A creation may play a whole game between computers, which its repeat should not do again.
            shelf.requireNew(key);
            if (game.tie() == null) {
                request.requireCreator();
            }
            if (game.settings().isPublic()) {
                request.payForListing();
            }
            return renderAndCommit(games.decideCreation(type, id, game, caller), key, request.presentation(), caller)
                    .join();
        }));
    }

    @GET
    public Response list(@BeanParam ApiRequest request) {
        return Responses.json(presenter.games(publicGames.page(
                type, request.cursor().orElse(Cursor.TOP), request.limit(GamePresenter.MEMORY_PER_GAME))));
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
        var how = request.presentation();
        if (!request.query("version").isEmpty()) {
            var then = logs.past(game, request.query("version", 0, 1, game.version()), request.budget());
            return Responses.of(presenter.showPast(then, game, how));
        }
        return !how.isText() && request.alreadyHas(game.version())
                ? Responses.notModified(game.version())
                : Responses.of(presenter.show(game, how));
    }

    @GET
    @Path("/{id}/me")
    public Response me(@RestPath String id, @BeanParam ApiRequest request) {
        var game = games.read(type, gameId(id));
        var seat = SeatView.of(game.table(), games.policy(game.table(), game.seats(), request.caller()));
        return Responses.fleeting(request, seat.json(), seat.sentence());
    }

    @DELETE
    @Path("/{id}")
    public Response delete(@RestPath String id, @BeanParam ApiRequest request) {
        var game = gameId(id);
        retries.once(game, () -> games.delete(type, game, request.caller()));
        return Response.noContent().build();
    }

    @POST
    @Path("/{id}/players")
    @Blocking
    public CompletionStage<Response> join(@RestPath String id, @BeanParam ApiRequest request) {
        request.key().ifPresent(IdempotencyKey::requireSecret);
        var join = request.body(type.join(
                () -> Ids.parse(id).flatMap(found -> queries.find(type, found)).map(StoredGame::state)));
        return execute(id, Submission.of(join), request.presentation(), request);
    }

    @POST
    @Path("/{id}/start")
    @Blocking
    public CompletionStage<Response> start(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, start, request);
    }

    @POST
    @Path("/{id}/resign")
    @Blocking
    public CompletionStage<Response> resign(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, resign, request);
    }

    @POST
    @Path("/{id}/undo")
    @Blocking
    public CompletionStage<Response> undo(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, undo, request);
    }

    @POST
    @Path("/{id}/rematch")
    @Blocking
    public CompletionStage<Response> rematch(@RestPath String id, @BeanParam ApiRequest request) {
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

    /**
     * A route for a frequent move calls this on the event loop. It must not be {@link Cancellable}, or a client who hangs
     * up would free their place while the move goes on. Any other is {@link Blocking}.
     */
    protected CompletionStage<Response> execute(String id, CommandForm<G> form, ApiRequest request) {
        Supplier<CompletionStage<Response>> move =
                () -> execute(id, form.parse(request.json()), request.presentation(), request);
        // On Citus each save needs a thread anyway.
        return request.isSmall() && !shards.exist()
                ? move.get()
                : workers.call(move).thenCompose(answer -> answer);
    }

    /** Decide, render, commit. */
    protected CompletionStage<Response> execute(
            String id, Submission<G> submission, Presentation how, ApiRequest request) {
        var game = gameId(id);
        var caller = request.caller();
        var key = request.key();
        var shelf = shelves.of(type, game, caller);
        Supplier<CompletableFuture<Answer>> change = () -> {
            if (submission instanceof Submission.Lines) {
                // A script may be long, and its repeat should not run again.
                shelf.requireNew(key);
            }
            var decision = games.decide(type, game, submission, caller);
            if (!decision.writesEvents()) {
                // It may never reach the save, which checks the key.
                shelf.requireNew(key);
            }
            if (decision.newRematch().isPresent() && decision.before().seats().tie() == null) {
                request.requireCreator();
            }
            return renderAndCommit(decision, key, how, caller);
        };
        return queries.recall(type, game)
                .thenCompose(known -> retries.soon(game, key, shelf, caller.budget(), change))
                .thenApply(Responses::of);
    }

    protected static UUID gameId(String text) {
        return Ids.parse(text).orElseThrow(StoredGame::notFound);
    }

    private CompletableFuture<Answer> renderAndCommit(
            Decision<G> decision, Optional<IdempotencyKey> key, Presentation how, Caller caller) {
        var answer = presenter.show(decision.answer(), how);
        var sealed = key.map(
                sent -> sent.seal(answer, caller.need(), decision.before().answerContext()));
        return games.commit(decision, sealed.orElse(null), caller).thenApply(saved -> answer);
    }
}
