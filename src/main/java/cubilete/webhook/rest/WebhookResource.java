package cubilete.webhook.rest;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.log.ClubEvent;
import cubilete.club.rest.ClubChanges;
import cubilete.error.Reason;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Typed;
import cubilete.webhook.WebhookService;
import jakarta.inject.Inject;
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

    @Inject
    ClubChanges changes;

    @Inject
    WebhookService webhooks;

    @POST
    @Path("/{club}/webhooks")
    public Response add(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var setup = request.body(Form.of("url types", fields -> {
            var types = fields.list("types", MAX_TYPES, TYPE);
            return new WebhookService.Setup(
                    fields.require("url", WebhookResource::url, Message.of("field.give-url")),
                    types,
                    request.language());
        }));
        return changes.once(
                id,
                request,
                () -> WebhookView.added(webhooks.add(id, setup, request.caller()), request.presentation()));
    }

    @GET
    @Path("/{club}/webhooks")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        return Responses.of(WebhookView.list(webhooks.list(Club.id(club), request.caller()), request.presentation()));
    }

    @GET
    @Path("/{club}/webhooks/{webhook}")
    public Response read(@RestPath String club, @RestPath String webhook, @BeanParam ApiRequest request) {
        return Responses.of(
                WebhookView.one(webhooks.read(Club.id(club), webhook, request.caller()), request.presentation()));
    }

    @DELETE
    @Path("/{club}/webhooks/{webhook}")
    public Response delete(@RestPath String club, @RestPath String webhook, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        changes.unkept(id, () -> webhooks.delete(id, webhook, request.caller()));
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
