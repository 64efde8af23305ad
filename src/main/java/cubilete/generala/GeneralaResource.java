package cubilete.generala;

import cubilete.generala.rules.Generala;
import cubilete.generala.rules.Position;
import cubilete.generala.strategy.Advice;
import cubilete.generala.strategy.Odds;
import cubilete.generala.strategy.Review;
import cubilete.generala.strategy.Simulation;
import cubilete.http.Call;
import cubilete.http.GameResource;
import cubilete.http.Replies;
import cubilete.service.Role;
import cubilete.work.Workshop;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** Generala's own routes. Those that may need a solve give their thread back while it runs. */
@Path("/generala")
public class GeneralaResource extends GameResource<Generala> {

    private final Solutions solutions;
    private final Workshop workshop;

    GeneralaResource(Solutions solutions, Workshop workshop) {
        this.solutions = solutions;
        this.workshop = workshop;
    }

    @POST
    @Path("/{id}/roll")
    public Response roll(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> change.move(call.body(GeneralaRequests.roll(change))));
    }

    @POST
    @Path("/{id}/score")
    public Response score(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> change.move(call.body(GeneralaRequests.score(change))));
    }

    @GET
    @Path("/{id}/odds")
    public Response oddsInGame(@RestPath String id) {
        return odds(positionIn(id));
    }

    @POST
    @Path("/odds")
    public Response oddsForPosition(@BeanParam Call call) {
        return odds(call.body(GeneralaRequests.POSITION));
    }

    @GET
    @Path("/{id}/advice")
    @Blocking
    public CompletionStage<Response> adviceInGame(@RestPath String id, @BeanParam Call call) {
        return advice(positionIn(id), call);
    }

    @POST
    @Path("/advice")
    @Blocking
    public CompletionStage<Response> adviceForPosition(@BeanParam Call call) {
        return advice(call.body(GeneralaRequests.POSITION), call);
    }

    @GET
    @Path("/{id}/review")
    @Blocking
    public CompletionStage<Response> review(@RestPath String id, @BeanParam Call call) {
        var match = match(id);
        var history = history(match);
        return solutions
                .of(match.game().rules(), call.budget())
                .thenApply(solution -> Replies.json(StrategyView.of(Review.of(solution, match.game(), history))));
    }

    @POST
    @Path("/simulations")
    @Blocking
    public CompletionStage<Response> simulate(@BeanParam Call call) {
        var lineup = call.body(GeneralaRequests.LINEUP);
        var budget = call.budget();
        return solutions
                .prepare(lineup.rules(), lineup.bots(), budget)
                .thenCompose(ready -> workshop.run(
                        Workshop.Job.SIMULATION,
                        budget,
                        () -> Simulation.run(
                                lineup.rules(), lineup.bots(), lineup.games(), lineup.seed(), solutions.bots())))
                .thenApply(results -> Replies.json(Map.of("results", results)));
    }

    private Position positionIn(String id) {
        var game = match(id).game();
        game.table().requirePlaying();
        return game.position();
    }

    private static Response odds(Position position) {
        return Replies.json(Map.of("odds", Odds.of(position)));
    }

    private CompletionStage<Response> advice(Position position, Call call) {
        return solutions
                .of(position.rules(), call.budget())
                .thenApply(solution -> Replies.json(StrategyView.of(Advice.of(solution, position))));
    }
}
