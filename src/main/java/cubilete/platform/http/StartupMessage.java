package cubilete.platform.http;

import io.quarkus.logging.Log;
import io.quarkus.vertx.http.HttpServer;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;

/** Says where the service listens and what to open. */
@Singleton
class StartupMessage {

    void print(@ObservesAsync HttpServerStart start, HttpServer server) {
        var host = start.options().getHost();
        int port = server.getPort();
        var url = "http://" + (host.equals("0.0.0.0") || host.equals("127.0.0.1") ? "localhost" : host) + ":" + port;
        Log.infof(
                "Cubilete is listening on %s:%d. Open %s to play, or %s/q/swagger-ui for the API.",
                host, port, url, url);
    }
}
