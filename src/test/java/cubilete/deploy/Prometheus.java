package cubilete.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Prometheus on loopback that scrapes one replica. */
final class Prometheus implements AutoCloseable {

    private final String address;
    private final Process process;

    Prometheus(Path program, Path folder, int replicaPort) throws IOException {
        address = "127.0.0.1:" + Replica.freePort();
        var settings = Files.writeString(folder.resolve("prometheus.yaml"), """
                scrape_configs:
                  - job_name: cubilete
                    metrics_path: /q/metrics
                    scrape_interval: 2s
                    static_configs: [{targets: ["127.0.0.1:%d"]}]
                """.formatted(replicaPort));
        process = new ProcessBuilder(
                        program.toString(),
                        "--config.file=" + settings,
                        "--storage.tsdb.path=" + folder.resolve("data"),
                        "--web.listen-address=" + address)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/prometheus.log").toFile())
                .start();
    }

    /** The result of a query, which must be a valid one. */
    JsonNode ask(String query) {
        var response = RestAssured.given().formParam("query", query).post("http://" + address + "/api/v1/query");
        return new Exchange(response).expect(200).json().at("/data/result");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
