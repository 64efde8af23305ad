package cubilete.webhook.rest;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.rest.ClubHttp;
import cubilete.club.service.ClubQueries;
import cubilete.error.Reason;
import cubilete.game.access.Policies;
import cubilete.game.rest.Callers;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Typed;
import cubilete.webhook.service.WebhookService;
import cubilete.webhook.view.WebhookView;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.net.URISyntaxException;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's webhooks. */
@Path("/clubs")
public class WebhookResource {

    private static final int MAX_URL_LENGTH = 2_000;
    private static final int MAX_TYPES = 50;
    private static final Value<ClubEvent.Type> TYPE = Values.word(ClubEvent.Type.class);

    private static final Form<WebhookService.Setup> SETUP = Form.of("url types", fields -> {
        var types = fields.list("types", MAX_TYPES, TYPE);
        return new WebhookService.Setup(
                fields.require("url", WebhookResource::url, Message.of("field.give-url")), types);
    });

    private final WebhookService webhooks;
    private final ClubQueries clubs;
    private final Policies policies;

    WebhookResource(WebhookService webhooks, ClubQueries clubs, Policies policies) {
        this.webhooks = webhooks;
        this.clubs = clubs;
        this.policies = policies;
    }

    @POST
    @Path("/{club}/webhooks")
    public Response add(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(webhooks.add(Club.id(club), request.body(SETUP), ClubHttp.request(request)));
    }

    @GET
    @Path("/{club}/webhooks")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var found = clubs.club(club);
        return ClubHttp.send(WebhookView.list(
                webhooks.list(found, policies.of(found.id(), Callers.principal(request))),
                ClubHttp.presentation(request)));
    }

    @DELETE
    @Path("/{club}/webhooks/{webhook}")
    public Response delete(@RestPath String club, @RestPath String webhook, @BeanParam ApiRequest request) {
        webhooks.delete(Club.id(club), webhook, ClubHttp.request(request));
        return Response.noContent().build();
    }

    /** In ASCII, so that what is checked is what is sent. */
    private static URI url(String path, JsonNode json) {
        var text = Typed.trim(Values.TEXT.read(path, json));
        if (text.isEmpty() || text.length() > MAX_URL_LENGTH) {
            throw Reason.WRONG_LENGTH.at(path, "field.length", "min", 1, "max", MAX_URL_LENGTH);
        }
        try {
            var url = new URI(new URI(text).toASCIIString());
            if (url.isAbsolute()) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw Reason.MALFORMED.at(path, "field.not-url");
        }
        throw Reason.MALFORMED.at(path, "field.not-url");
    }
}
