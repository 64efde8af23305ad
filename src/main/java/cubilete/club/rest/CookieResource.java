package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.member.SignInCookies;
import cubilete.error.ErrorCode;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.text.Ids;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestPath;

/**
 * The only routes that set or read a cookie. There is one for each club. It names no path, so a browser takes the folder
 * of the route that set it, behind any proxy's prefix too, and sends it to these routes alone.
 */
@Path("/clubs/cookies")
public class CookieResource {
    private static final String PREFIX = "club-";

    /** The longest that browsers allow. */
    private static final Duration LIFE = Duration.ofDays(400);

    /** Each costs two reads. */
    private static final int MOST_READ = 50;

    @Inject
    SignInCookies cookies;

    @Inject
    ClubChanges changes;

    @Inject
    MemberPresenter presenter;

    @POST
    @Path("/{club}")
    public Response set(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        requireOwnPage(request);
        var value = changes.unkept(id, () -> cookies.issue(id, request.caller()));
        request.http()
                .response()
                .addCookie(Cookie.cookie(PREFIX + id, value)
                        .setMaxAge(LIFE.toSeconds())
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.STRICT)
                        .setSecure(request.isFromSecurePage()));
        return Response.noContent().build();
    }

    @POST
    public Response read(@BeanParam ApiRequest request) {
        requireOwnPage(request);
        var found = new ArrayList<SignInCookies.Membership>();
        request.http().request().cookies().stream()
                .filter(cookie -> cookie.getName().startsWith(PREFIX))
                .limit(MOST_READ)
                .forEach(cookie -> Ids.parse(cookie.getName().substring(PREFIX.length()))
                        .flatMap(club -> open(club, cookie, request))
                        .ifPresent(found::add));
        return Responses.of(presenter.memberships(found, request.presentation()));
    }

    private Optional<SignInCookies.Membership> open(UUID club, Cookie cookie, ApiRequest request) {
        request.budget().spend(1);
        return cookies.open(club, cookie.getValue(), request.budget());
    }

    /** A page on another port or subdomain is the same site, so a browser would send it these cookies. */
    private static void requireOwnPage(ApiRequest request) {
        request.body(ClubForms.NOTHING);
        if (request.header("Origin").isPresent()) {
            throw ErrorCode.NOT_ALLOWED.because("access.own-pages-only");
        }
    }
}
