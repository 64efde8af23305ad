package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.DatabaseCredentials;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The packaged service, in a process of its own. It has no rate limit unless the environment gives it one. */
public final class Replica implements AutoCloseable {

    public static final Path JAR = Path.of("target/quarkus-app/quarkus-run.jar");

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Path log;
    private final int port;

    private Replica(Path jar, Map<String, String> environment, List<String> jvmOptions) throws IOException {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", jar.toString()));
        log = Files.createTempFile(Files.createDirectories(Path.of("target/replicas")), "replica", ".log");
        var builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        var variables = builder.environment();
        variables.keySet().removeIf(name -> name.startsWith("QUARKUS_") || name.startsWith("CUBILETE_"));
        variables.put("QUARKUS_HTTP_PORT", String.valueOf(freePort()));
        variables.put("CUBILETE_RATE_LIMIT", "0");
        environment.forEach((name, value) -> variables.compute(name, (any, usual) -> value));
        port = Integer.parseInt(variables.get("QUARKUS_HTTP_PORT"));
        process = builder.start();
    }

    /** Starts one on a database, and waits until it serves. */
    public static Replica on(DatabaseCredentials database) {
        return on(database, Map.of());
    }

    public static Replica on(DatabaseCredentials database, Map<String, String> settings) {
        var environment = environment(database);
        environment.putAll(settings);
        return launch(environment).awaitReady();
    }

    /** Starts one with no setting for its rate limit, and waits until it serves. */
    public static Replica withDefaultLimits(Map<String, String> environment) {
        var unset = new HashMap<>(environment);
        unset.put("CUBILETE_RATE_LIMIT", null);
        return launch(unset).awaitReady();
    }

    /** With the heap that a small container gives it, and a JIT that favours a quick start. */
    public static Replica launch(Map<String, String> environment) {
        return launch(environment, List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    }

    public static Replica launch(Map<String, String> environment, List<String> jvmOptions) {
        return launch(JAR, environment, jvmOptions);
    }

    public static Replica launch(Path jar, Map<String, String> environment, List<String> jvmOptions) {
        try {
            return new Replica(jar, environment, jvmOptions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The variables that name a database, in a map that may be added to. */
    public static Map<String, String> environment(DatabaseCredentials database) {
        var variables = new HashMap<String, String>();
        TestDatabase.settings(database)
                .forEach((name, value) ->
                        variables.put(name.toUpperCase(Locale.ROOT).replace('.', '_'), value));
        return variables;
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public Replica awaitReady() {
        await().atMost(PATIENCE).until(() -> log().contains("Installed features") || !process.isAlive());
        assertThat(process.isAlive()).as(this::log).isTrue();
        return this;
    }

    public int awaitExit() {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        return process.exitValue();
    }

    public int port() {
        return port;
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public Api api() {
        return Api.at(url());
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    /** All that it has printed. */
    public String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGSTOP. Its sockets stay open. */
    public void freeze() throws IOException, InterruptedException {
        Programs.signal("STOP", pid());
    }

    public void thaw() throws IOException, InterruptedException {
        Programs.signal("CONT", pid());
    }

    /** The sum of the series that begin so. */
    public double metric(String series) {
        return RestAssured.given()
                .accept("text/plain")
                .get(url() + "/q/metrics")
                .asString()
                .lines()
                .filter(line -> line.startsWith(series))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow();
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    /** SIGTERM. */
    @Override
    public void close() {
        process.destroy();
        awaitExit();
    }
}
