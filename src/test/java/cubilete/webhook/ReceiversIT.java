package cubilete.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.testing.Programs;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.PfxOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Receivers as people really run them, all on loopback. */
class ReceiversIT {

    private static final Vertx VERTX = Vertx.vertx();
    private static final Receiver RECEIVER = new Receiver();
    private static final String CONTAINER = RECEIVER.url().replace("127.0.0.1", "my_bot");
    private static final String MOVER = RECEIVER.url().replace("127.0.0.1", "mover.test");
    private static final AtomicInteger CARELESS_POSTS = new AtomicInteger();

    @TempDir
    static Path folder;

    private static volatile String carelessAnswer;
    private static String careless;
    private static int trusted;
    private static int untrusted;
    private static Replica replica;

    private Family club;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        trusted = serveTls("trusted");
        untrusted = serveTls("untrusted");
        var server = VERTX.createNetServer()
                .connectHandler(socket -> socket.handler(request -> {
                    if (request.toString().endsWith("}")) {
                        CARELESS_POSTS.incrementAndGet();
                        socket.write("HTTP/1.1 204 No Content\r\n" + carelessAnswer);
                    }
                }))
                .listen(0, "127.0.0.1");
        careless = "http://127.0.0.1:"
                + server.toCompletionStage().toCompletableFuture().join().actualPort();

        var hosts = hostsWithMoverAt("127.0.0.1");
        var environment = Replica.environment(TestDatabase.create());
        environment.put(
                "CUBILETE_WEBHOOK_URLS",
                String.join(
                        ",",
                        CONTAINER,
                        MOVER,
                        careless,
                        tls("bot", trusted),
                        tls("other", trusted),
                        tls("bot", untrusted)));
        var options = List.of(
                "-XX:TieredStopAtLevel=1",
                "-Djdk.net.hosts.file=" + hosts,
                "-Dsun.net.inetaddr.ttl=0",
                "-Djavax.net.ssl.trustStore=" + folder.resolve("trusted"),
                "-Djavax.net.ssl.trustStorePassword=secret");
        replica = Replica.launch(environment, options).awaitReady();
    }

    private static Path hostsWithMoverAt(String address) throws IOException {
        return Files.writeString(
                folder.resolve("hosts"),
                "127.0.0.1 localhost my_bot bot.test other.test\n" + address + " mover.test\n");
    }

    /** With a certificate of its own making, for bot.test. */
    private static int serveTls(String name) throws IOException, InterruptedException {
        var keys = folder.resolve(name).toString();
        var keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Programs.finish(new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=bot.test",
                "-storepass",
                "secret",
                "-keystore",
                keys));
        var options = new HttpServerOptions()
                .setSsl(true)
                .setKeyCertOptions(new PfxOptions().setPath(keys).setPassword("secret"));
        return VERTX.createHttpServer(options)
                .requestHandler(request -> request.response().end())
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
    }

    private static String tls(String name, int port) {
        return "https://" + name + ".test:" + port + "/a-secret-path";
    }

    @AfterAll
    static void stop() {
        replica.close();
        RECEIVER.close();
        VERTX.close();
    }

    @BeforeEach
    void found() {
        club = new Family(replica.api(), Family.SHORT);
    }

    private Hook addAndLog(String url) {
        var hook = Hook.add(club, RECEIVER, url, "");
        club.as("Sara")
                .post(club.path + "/roster", "{'names': ['Ana', 'Bea', 'Carlos']}")
                .expect(200);
        return hook;
    }

    @Test
    void aContainersNameMayHaveAnUnderscore() {
        var hook = addAndLog(CONTAINER);
        hook.awaitLevel();
        assertThat(hook.seqs()).containsExactly(2, 3, 4);
        assertThat(hook.posts().get(0).headers().get("host").get(0)).startsWith("my_bot:");
    }

    @Test
    void aReceiverIsFollowedToItsNewAddress() throws IOException {
        var hook = addAndLog(MOVER);
        hook.awaitLevel();
        var posts = new AtomicInteger();
        VERTX.createHttpServer()
                .requestHandler(request -> {
                    posts.incrementAndGet();
                    request.response().end();
                })
                .listen(URI.create(MOVER).getPort(), "127.0.0.2")
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        hostsWithMoverAt("127.0.0.2");
        club.add("Eva");
        hook.awaitLevel();
        assertThat(posts).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Length: 2\r\n\r\n",
                "Content-Length: 2\r\n\r\nok",
                "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"
            })
    void a204WithABodyIsADelivery(String rest) {
        carelessAnswer = rest;
        CARELESS_POSTS.set(0);
        addAndLog(careless).awaitLevel();
        assertThat(CARELESS_POSTS).hasValue(3);
    }

    @Test
    void aCertificateInTheTrustStoreServesForItsOwnHostAlone() {
        var other = Hook.add(club, RECEIVER, tls("other", trusted), "");
        addAndLog(tls("bot", trusted)).awaitLevel();
        assertThat(other.awaitError()).contains("certificate");
    }

    @Test
    void anUntrustedCertificateIsNamedToTheOrganiserAndOnceInTheLog() {
        assertThat(addAndLog(tls("bot", untrusted)).awaitError()).contains("certificate");
        var failures = "cubilete_webhook_deliveries_total{outcome=\"failed\"";
        double first = replica.metric(failures);
        await().atMost(Duration.ofMinutes(1)).until(() -> replica.metric(failures) > first + 1);
        assertThat(replica.log().lines().filter(line -> line.contains("webhook to bot.test")))
                .singleElement()
                .asString()
                .contains("WARN", "certificate");
        assertThat(replica.log()).doesNotContain("a-secret-path", "ERROR");
    }
}
