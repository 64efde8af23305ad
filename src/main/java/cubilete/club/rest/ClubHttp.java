package cubilete.club.rest;

import cubilete.club.service.ClubRequest;
import cubilete.club.view.Spreadsheet;
import cubilete.game.RenderedResponse;
import cubilete.game.rest.Callers;
import cubilete.game.service.RequestOptions;
import cubilete.game.view.Presentation;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Values;
import jakarta.ws.rs.core.Response;
import java.util.Optional;

/** What a club's routes read from a request alike, and how they answer. */
public final class ClubHttp {
    private ClubHttp() {}

    public static ClubRequest request(ApiRequest request) {
        return of(request.bearerToken(), options(request), false);
    }

    /** For a route that needs no token and gives one, which whoever guessed its key would get. */
    static ClubRequest secretRequest(ApiRequest request) {
        return of(request.bearerToken(), options(request).withSecretKey(), false);
    }

    /** For a route that has checked the operator's token, which goes no further. */
    public static ClubRequest operatorRequest(ApiRequest request) {
        return of("", options(request), true);
    }

    static RequestOptions options(ApiRequest request) {
        return Callers.options(request, request.wantsText());
    }

    public static Presentation presentation(ApiRequest request) {
        return new Presentation(request.wantsText(), request.language());
    }

    public static Optional<Cursor> cursor(ApiRequest request) {
        return Cursor.parse(request.query("cursor"));
    }

    public static int limit(ApiRequest request) {
        return request.query("limit", 20, 1, 100);
    }

    /** An empty one, if that is what the request asks for. */
    public static Optional<Spreadsheet> spreadsheet(ApiRequest request) {
        var separator = request.query("separator", Values.word(Spreadsheet.Separator.class))
                .orElse(Spreadsheet.Separator.COMMA);
        return request.prefers("text/csv", "application/json") && !request.prefers("text/plain", "text/csv")
                ? Optional.of(new Spreadsheet(separator, request.budget()))
                : Optional.empty();
    }

    public static Response send(RenderedResponse answer) {
        return Responses.fleeting(answer.body(), answer.isText(), answer.location());
    }

    private static ClubRequest of(String token, RequestOptions options, boolean isOperator) {
        return new ClubRequest(token, options.key(), options.presentation(), options.budget(), isOperator);
    }
}
