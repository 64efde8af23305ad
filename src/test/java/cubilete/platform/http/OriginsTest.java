package cubilete.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.WithDatabase;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which pages may call a service with the default settings. */
@QuarkusTest
class OriginsTest {
    private static RequestSpecification from(String origin) {
        return RestAssured.given().header("Origin", origin);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"http://localhost:5173", "https://app.localhost", "http://127.0.0.1:3000", "http://[::1]:3000"})
    void aPageOnThisMachineMayCallTheApiAndReadItsHeaders(String origin) {
        var preflight = from(origin)
                .headers(
                        "Access-Control-Request-Method",
                        "POST",
                        "Access-Control-Request-Headers",
                        "authorization,idempotency-key,if-match")
                .options("/generala");
        assertThat(preflight.header("Access-Control-Allow-Headers"))
                .contains("authorization", "idempotency-key", "if-match");
        var tooLarge = Api.local().with("Origin", origin).post("/oca", " ".repeat(300_000));
        assertThat(tooLarge.header("Access-Control-Allow-Origin")).isEqualTo(origin);
        assertThat(tooLarge.header("Access-Control-Expose-Headers")).contains("ETag", "Location", "Retry-After");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://example.org", "null", "http://localhost.example.org", "http://127.0.0.1.example.org"})
    void noOtherPageMay(String origin) {
        var games = Family.query("select count(*) from games");
        for (var answer : List.of(
                from(origin).post("/oca"),
                from(origin).header("Access-Control-Request-Method", "POST").options("/oca"))) {
            new Exchange(answer).refused(403, "not-allowed", "CUBILETE_CORS_ORIGINS");
            assertThat(answer.header("Access-Control-Allow-Origin")).isNull();
        }
        assertThat(Family.query("select count(*) from games")).isEqualTo(games);
    }

    @Test
    void norASiteThatPointsItsOwnNameAtThisMachine() {
        var site = "example.org:" + RestAssured.port;
        new Exchange(RestAssured.given().header("Host", site).get("/q/metrics")).refused(403, "not-allowed", site);
        new Exchange(from("http://" + site).header("Host", site).post("/oca")).refused(403, "not-allowed", site);
        assertThat(from("https://example.org")
                        .header("Host", "example.org")
                        .post("/oca")
                        .statusCode())
                .as("behind a proxy")
                .isEqualTo(201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/q/metrics", "/q/health/ready", "/admin/games", "/oca/../q/metrics"})
    void probesMetricsAndTheOperatorsRoutesAnswerOnlyTheirOwnOrigin(String path) {
        var token = "Bearer " + WithDatabase.ADMIN_TOKEN;
        new Exchange(from("http://localhost:5173")
                        .header("Authorization", token)
                        .get(path))
                .refused(403, "not-allowed");
        assertThat(from("http://localhost:" + RestAssured.port)
                        .headers("Host", "localhost:" + RestAssured.port, "Authorization", token)
                        .get(path.replace("/oca/..", ""))
                        .statusCode())
                .isEqualTo(200);
    }
}
