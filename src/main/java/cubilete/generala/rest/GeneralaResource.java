package cubilete.generala.rest;

import cubilete.game.rest.GameResource;
import cubilete.generala.StrategyService;
import cubilete.generala.rules.Generala;
import cubilete.generala.strategy.Advice;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.server.Cancellable;

/** Generala's own routes. */
@Path("/generala")
public class GeneralaResource extends GameResource<Generala> {

    private final StrategyService strategy;

    GeneralaResource(StrategyService strategy) {
        this.strategy = strategy;
    }

    @POST
    @Path("/{id}/roll")
    @Cancellable(false)
    public CompletionStage<Response> roll(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, GeneralaRequests.ROLL, request);
    }

    @POST
    @Path("/{id}/score")
    @Cancellable(false)
    public CompletionStage<Response> score(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, GeneralaRequests.SCORE, request);
    }

    @POST
    @Path("/{id}/correct")
    @Blocking
    public CompletionStage<Response> correct(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, GeneralaRequests.CORRECT, request);
    }

    @GET
    @Path("/{id}/odds")
    public Response oddsInGame(@RestPath String id, @BeanParam ApiRequest request) {
        return show(strategy.odds(gameId(id)), request);
    }

    @POST
    @Path("/odds")
    public Response oddsForPosition(@BeanParam ApiRequest request) {
        return show(strategy.odds(request.body(GeneralaRequests.POSITION)), request);
    }

    @GET
    @Path("/{id}/advice")
    @Blocking
    public CompletionStage<Response> adviceInGame(@RestPath String id, @BeanParam ApiRequest request) {
        return strategy.advice(gameId(id), request.budget()).thenApply(advice -> show(advice, request));
    }

    @POST
    @Path("/advice")
    @Blocking
    public CompletionStage<Response> adviceForPosition(@BeanParam ApiRequest request) {
        var position = request.body(GeneralaRequests.POSITION);
        return strategy.advice(position, request.budget()).thenApply(advice -> show(advice, request));
    }

    @GET
    @Path("/{id}/review")
    @Blocking
    public CompletionStage<Response> review(@RestPath String id, @BeanParam ApiRequest request) {
        return strategy.review(gameId(id), request.budget())
                .thenApply(review -> Responses.fleeting(
                        request, StrategyView.of(review), language -> new StrategyText(language).of(review)));
    }

    @POST
    @Path("/simulations")
    @Blocking
    public CompletionStage<Response> simulate(@BeanParam ApiRequest request) {
        return strategy.simulate(request.body(GeneralaRequests.LINEUP), request.budget())
                .thenApply(results -> Responses.fleeting(
                        request, Map.of("results", results), language -> new StrategyText(language).of(results)));
    }

    private static Response show(StrategyService.Outlook outlook, ApiRequest request) {
        return Responses.fleeting(request, outlook, language -> new StrategyText(language).of(outlook));
    }

    private static Response show(Advice advice, ApiRequest request) {
        return Responses.fleeting(request, StrategyView.of(advice), language -> new StrategyText(language).of(advice));
    }
}
