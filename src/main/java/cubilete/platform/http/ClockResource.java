package cubilete.platform.http;

import cubilete.text.Message;
import io.netty.handler.codec.DateFormatter;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.Map;

/** The service's time, by which a client corrects its own: to the second on every answer, and here more finely. */
@Path("/clock")
public class ClockResource {

    /** Before every filter that may answer by itself. */
    private static final int ORDER = -1_001;

    private final Clock clock;

    ClockResource(Clock clock) {
        this.clock = clock;
    }

    @GET
    public Response now(@BeanParam ApiRequest request) {
        var now = clock.instant().truncatedTo(ChronoUnit.MILLIS).toString();
        return Responses.fleeting(request, Map.of("now", now), Message.of("view.now", "time", now));
    }

    void dateEveryAnswer(@Observes Router router) {
        router.route().order(ORDER).handler(http -> {
            http.addHeadersEndHandler(
                    ending -> http.response().putHeader("Date", DateFormatter.format(Date.from(clock.instant()))));
            http.next();
        });
    }
}
