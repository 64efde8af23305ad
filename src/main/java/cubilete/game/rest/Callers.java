package cubilete.game.rest;

import cubilete.game.access.Principal;
import cubilete.game.service.IdempotencyKey;
import cubilete.game.service.RequestOptions;
import cubilete.game.view.Presentation;
import cubilete.platform.http.ApiRequest;

/** Who sends a request, and what its headers say. */
public final class Callers {
    private Callers() {}

    public static RequestOptions options(ApiRequest request, boolean asText) {
        var token = request.bearerToken();
        var key = request.header("Idempotency-Key")
                .map(sent -> new IdempotencyKey(sent, token, request.target(), request.bytes()));
        return new RequestOptions(
                principal(request),
                key.orElse(null),
                request::accepts,
                new Presentation(asText, request.language()),
                request.budget());
    }

    public static Principal principal(ApiRequest request) {
        var token = request.bearerToken();
        return token.isEmpty() ? Principal.ANYONE : new Principal.Seat(token);
    }
}
