package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the edge offers a route, shown on one that exists only in tests. */
@QuarkusTest
class EdgeTest {

    @Path("/echo")
    public static class EchoResource {
        @PATCH
        public Response echo(@BeanParam ApiRequest request) {
            return Responses.json(List.of(request.contentType(), new String(request.bytes(), UTF_8)));
        }
    }

    @Test
    void aPatchHasItsBodyAndItsType() {
        var answer = RestAssured.given()
                .contentType("text/csv; charset=utf-8")
                .body("name,Sara")
                .patch("/echo");
        assertThat(answer.asString()).isEqualTo("[\"text/csv; charset=utf-8\",\"name,Sara\"]");
    }
}
