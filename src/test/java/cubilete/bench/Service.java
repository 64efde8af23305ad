package cubilete.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.citus.Nodes;
import cubilete.ops.Cluster;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One build on a database of its own, with a club of 300 members to play in. */
final class Service implements AutoCloseable {

    static final Path LOAD = Path.of("src/test/load");

    /** As in a container of 512 MB. */
    static final List<String> IMAGE =
            List.of("-XX:MaxRAM=512m", "-XX:InitialRAMPercentage=50", "-XX:MaxRAMPercentage=50", "-XX:+UseSerialGC");

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** With the token of its organiser, Sara. */
    record Club(String id, String token) {

        String path() {
            return "/clubs/" + id;
        }
    }

    final Cluster postgres;
    final DatabaseCredentials database;
    final Replica replica;
    final double secondsToStart;
    final Club club;

    /** As play.lua reads it. */
    final Path clubFile = Files.createTempFile("club", null);

    private final Path jar;
    private final Map<String, String> environment;
    private Replica second;

    private Service(Cluster postgres, DatabaseCredentials database, Path jar, Map<String, String> settings)
            throws IOException {
        this.postgres = postgres;
        this.database = database;
        this.jar = jar;
        environment = Replica.environment(database);
        environment.put("MALLOC_ARENA_MAX", "2");
        environment.putAll(settings);
        long start = System.nanoTime();
        replica = launch();
        secondsToStart = (System.nanoTime() - start) / 1e9;
        club = found();
        var lines = new ArrayList<>(List.of(club.id() + " " + club.token()));
        for (int number = 1; number <= 300; number++) {
            var member = post(club.path() + "/members", "{'name': 'M" + number + "'}", "");
            lines.add("M" + number + " " + member.get("token").asText());
        }
        Files.write(clubFile, lines);
    }

    static Service on(Cluster postgres, Path jar, Map<String, String> settings) throws IOException {
        return new Service(postgres, newDatabase(postgres), jar, settings);
    }

    static Service onCitus(Nodes nodes, Path jar) throws IOException, InterruptedException {
        nodes.startThree();
        var coordinator = nodes.coordinator();
        return new Service(coordinator, coordinator.login("postgres"), jar, Map.of("CUBILETE_CITUS", "true"));
    }

    static DatabaseCredentials newDatabase(Cluster postgres) {
        var name = "bench_" + UUID.randomUUID().toString().substring(0, 8);
        postgres.execute("create database " + name);
        return postgres.login(name);
    }

    boolean isOnCitus() {
        return environment.containsKey("CUBILETE_CITUS");
    }

    /** Another replica, started when it is first wanted. */
    Replica second() {
        second = second == null ? launch() : second;
        return second;
    }

    Club found() {
        var founded =
                post("/clubs", "{'name': 'Load', 'organiser': 'Sara', 'rules': {'oca': {'preset': 'classic'}}}", "");
        return new Club(founded.get("id").asText(), founded.at("/member/token").asText());
    }

    /** The JSON may have single quotes. */
    JsonNode post(String path, String json, String token) {
        return Json.parse(send(request(path)
                .header("Authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))));
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(replica.url() + path));
    }

    /** Any answer but a success ends the run. */
    static String send(HttpRequest.Builder request) {
        var answer = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(answer.statusCode()).as(answer::body).isBetween(200, 204);
        return answer.body();
    }

    double figure(String query) {
        return Double.parseDouble(TestDatabase.execute(database, query).get(0));
    }

    void psql(String script, String... variables) throws IOException, InterruptedException {
        var words = Stream.concat(Stream.of("ON_ERROR_STOP=1"), Stream.of(variables))
                .map(variable -> "--set=" + variable);
        run("psql", script, words.toArray(String[]::new));
    }

    /** One of PostgreSQL's programs, on a script. It runs as the server's user, who may not be able to read the checkout. */
    String run(String program, String script, String... options) throws IOException, InterruptedException {
        var copy = Files.copy(LOAD.resolve(script), postgres.file(script), StandardCopyOption.REPLACE_EXISTING);
        var words = Stream.concat(
                Stream.of(options), Stream.of("--file=" + copy, database.url().replace("jdbc:", "")));
        return postgres.run(program, words.toArray(String[]::new));
    }

    /** So that neither falls in a round. */
    void vacuumAndCheckpoint() throws IOException, InterruptedException {
        postgres.run(
                "psql",
                "-c",
                "vacuum analyze",
                "-c",
                "checkpoint",
                database.url().replace("jdbc:", ""));
    }

    /** A figure that Linux keeps of the replica; for memory, in KB. */
    long status(String name) throws IOException {
        return find(name + ":\\s+(\\d+)", Files.readString(Path.of("/proc/" + replica.pid() + "/status")));
    }

    /** The bytes that survive a full collection. */
    long liveHeap() throws IOException, InterruptedException {
        var jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return find(
                "Total\\s+\\d+\\s+(\\d+)",
                Programs.finish(new ProcessBuilder(jcmd, String.valueOf(replica.pid()), "GC.class_histogram")));
    }

    @Override
    public void close() throws IOException {
        replica.close();
        if (second != null) {
            second.close();
        }
        Files.delete(clubFile);
        assertThat(replica.log()).doesNotContain("ERROR");
    }

    private Replica launch() {
        return Replica.launch(jar, environment, IMAGE).awaitReady();
    }

    private static long find(String pattern, String text) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }
}
