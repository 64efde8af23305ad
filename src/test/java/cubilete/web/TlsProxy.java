package cubilete.web;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Programs;
import cubilete.testing.Replica;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** nginx, ending TLS for replicas that it calls in turn. It keeps its default of rewriting Host, and adds ports to addresses. */
final class TlsProxy implements AutoCloseable {

    private final int port = Replica.freePort();
    private final Process process;

    TlsProxy(Path folder, Replica... replicas) throws IOException, InterruptedException {
        var servers = Stream.of(replicas)
                .map(replica -> "server 127.0.0.1:" + replica.port() + ";")
                .collect(joining(" "));
        var nginx = Programs.require("nginx");
        var certify = Programs.require("openssl")
                + " req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
        Programs.finish(new ProcessBuilder(certify.split(" ")).directory(folder.toFile()));
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                events {}
                http {
                    access_log off;
                    client_body_temp_path temp;
                    proxy_temp_path temp;
                    fastcgi_temp_path temp;
                    uwsgi_temp_path temp;
                    scgi_temp_path temp;
                    upstream replicas { %s }
                  server {
                    listen 127.0.0.1:%d ssl;
                        ssl_certificate cert.pem;
                        ssl_certificate_key key.pem;
                        location / {
                            proxy_pass http://replicas;
                            proxy_http_version 1.1;
                            proxy_set_header X-Forwarded-For $remote_addr:$remote_port;
                        }
                    }
                }
                """.formatted(servers, port));
        process = new ProcessBuilder(nginx.toString(), "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr")
                .redirectErrorStream(true)
                .redirectOutput(new File("target/nginx.log"))
                .start();
        await().ignoreExceptions().until(() -> request().get("/").statusCode() == 200);
    }

    String url() {
        return "https://127.0.0.1:" + port;
    }

    RequestSpecification request() {
        return RestAssured.given().relaxedHTTPSValidation().baseUri(url()).port(port);
    }

    @Override
    public void close() throws InterruptedException {
        process.destroy();
        process.waitFor();
    }
}
