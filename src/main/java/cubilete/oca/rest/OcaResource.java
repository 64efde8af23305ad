package cubilete.oca.rest;

import cubilete.game.rest.GameResource;
import cubilete.oca.OddsService;
import cubilete.oca.rules.Oca;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Presentation;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.server.Cancellable;

/** Oca's own routes. */
@Path("/oca")
public class OcaResource extends GameResource<Oca> {

    private final OddsService odds;

    OcaResource(OddsService odds) {
        this.odds = odds;
    }

    @POST
    @Path("/{id}/move")
    @Cancellable(false)
    public CompletionStage<Response> move(@RestPath String id, @BeanParam ApiRequest request) {
        return execute(id, OcaRequests.MOVE, request);
    }

    @POST
    @Path("/{id}/commands")
    @Blocking
    public CompletionStage<Response> commands(@RestPath String id, @BeanParam ApiRequest request) {
        boolean asText = request.choose(MediaType.TEXT_PLAIN_TYPE, MediaType.APPLICATION_JSON_TYPE)
                .equals(MediaType.TEXT_PLAIN_TYPE);
        return execute(id, OcaRequests.script(request.text()), new Presentation(asText, request.language()), request);
    }

    @GET
    @Path("/{id}/odds")
    @Blocking
    public CompletionStage<Response> odds(@RestPath String id, @BeanParam ApiRequest request) {
        return odds.chances(gameId(id), latest -> request.query("version", latest, 1, latest), request.budget())
                .thenApply(chances ->
                        Responses.fleeting(request, chances, language -> new OddsText(language).of(chances)));
    }

    @POST
    @Path("/simulations")
    @Blocking
    public CompletionStage<Response> simulate(@BeanParam ApiRequest request) {
        return odds.simulate(request.body(OcaRequests.TRIAL), request.budget())
                .thenApply(games -> Responses.fleeting(request, games, language -> new OddsText(language).of(games)));
    }
}
