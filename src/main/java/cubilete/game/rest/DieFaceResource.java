package cubilete.game.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.dice.Pips;
import cubilete.error.ErrorCode;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The six faces, as images for any front end. */
@Path("/dice")
public class DieFaceResource {

    @GET
    @Path("/{face}.svg")
    public Response face(@RestPath String face) {
        if (!face.matches("[1-6]")) {
            throw ErrorCode.NOT_FOUND.because("service.no-face");
        }
        var pips = new StringBuilder();
        for (int pip : Pips.of(Integer.parseInt(face))) {
            pips.append("<circle cx=\"" + (28 + 22 * (pip % 3)) + "\" cy=\"" + (28 + 22 * (pip / 3)) + "\" r=\"9\"/>");
        }
        var svg = """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100" role="img">
                <title>%s</title>
                <rect x="2" y="2" width="96" height="96" rx="18" fill="#fffdf7" stroke="#2b2622" stroke-width="3"/>
                <g fill="#2b2622">%s</g>
                </svg>
                """.formatted(face, pips);
        return Response.ok(svg.getBytes(UTF_8), "image/svg+xml")
                .header("Cache-Control", "public, max-age=86400")
                .build();
    }
}
