package cubilete.ops;

import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import io.restassured.RestAssured;

/** Reads the routes under {@code /q}, which the contract leaves out. */
final class Probe {

    private Probe() {}

    static int health(Replica replica, String probe) {
        return RestAssured.get(replica.url() + "/q/health/" + probe).statusCode();
    }

    static String metrics(Replica replica) {
        return new Exchange(RestAssured.given().accept("text/plain").get(replica.url() + "/q/metrics"))
                .expect(200)
                .text();
    }
}
