package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** Clients that play both games through any replica, retry under the same key, and note all that is acknowledged. */
public final class Crowd implements AutoCloseable {

    static final List<String> KINDS = List.of("generala", "oca");

    private static final int CLIENTS = 8;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Shorter than the service's wait for its database, so that a retry can race the request it repeats. */
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    public final Receipts receipts = new Receipts();

    public final AtomicInteger retries = new AtomicInteger();

    /** By kind. */
    final Map<String, Integer> clubGamesFinished = new ConcurrentHashMap<>();

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> clients = new ArrayList<>();
    private final List<Integer> ports;
    private final AtomicIntegerArray answers;
    private volatile boolean playing = true;
    private volatile boolean lossesExpected;

    /** What a client does over and over. */
    @FunctionalInterface
    private interface Pastime {
        void once() throws InterruptedException;
    }

    /** An answer of 4xx. */
    private static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refused(String message) {
            super(message);
        }
    }

    public Crowd(List<Integer> ports) {
        this.ports = ports;
        answers = new AtomicIntegerArray(ports.size());
        for (int client = 0; client < CLIENTS; client++) {
            var player = new Player(this, KINDS.get(client % 2), null, game -> null);
            addClient(() -> player.playTwice("{\"players\": [\"Sara\"], \"bots\": [\"easy\"]}"));
        }
    }

    /** Adds a client for each member, who invites the next, and a tournament of each kind. One goes on by itself. */
    void playIn(League league) {
        var names = League.MEMBERS;
        for (int host = 0; host < names.size(); host++) {
            var setup = "{\"club\": \"%s\", \"invite\": [\"%s\"]}"
                    .formatted(league.id(), names.get((host + 1) % names.size()));
            var player = new Player(this, KINDS.get(host % 2), league.tokens().get(names.get(host)), league::awaitedIn);
            addClient(() -> player.playTwice(setup));
        }
        for (var kind : KINDS) {
            var organiser = new Player(this, kind, league.organiser(), league::awaitedIn);
            addClient(() -> organiser.runTournament(league, kind.equals("generala")));
        }
    }

    /** Adds a client who runs trials, and one who imports. */
    Classroom studyIn(League club) {
        var classroom = new Classroom(this, club);
        addClient(classroom::runTrials);
        addClient(classroom::importOnce);
        return classroom;
    }

    /** How many changes each port has acknowledged. Throws what has ended any client. */
    public List<Integer> answers() throws ExecutionException, InterruptedException {
        for (var client : clients) {
            if (client.isDone()) {
                client.get();
            }
        }
        return IntStream.range(0, ports.size()).mapToObj(answers::get).toList();
    }

    /**
     * What a client is playing may now be gone or back at any earlier state, so it may be refused in any way. It then
     * starts afresh, which leaves no excuse for a second refusal.
     */
    void expectLosses() {
        lossesExpected = true;
    }

    /** Lets each client see its last request through. */
    public void finish() throws ExecutionException, InterruptedException {
        playing = false;
        for (var client : clients) {
            client.get();
        }
    }

    boolean isPlaying() {
        return playing;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    JsonNode get(String path) throws InterruptedException {
        return Json.parse(send(HttpRequest.newBuilder(), path).body());
    }

    /** A token that is null is none. */
    JsonNode post(String path, String body, String token) throws InterruptedException {
        var request = HttpRequest.newBuilder()
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .POST(HttpRequest.BodyPublishers.ofString(body));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        var response = send(request, path);
        answers.incrementAndGet(ports.indexOf(response.uri().getPort()));
        return Json.parse(response.body());
    }

    private void addClient(Pastime pastime) {
        clients.add(threads.submit(() -> {
            boolean excused = false;
            while (playing) {
                try {
                    pastime.once();
                } catch (Refused refusal) {
                    if (!lossesExpected || excused) {
                        throw refusal;
                    }
                    excused = true;
                }
            }
            return null;
        }));
    }

    private HttpResponse<String> send(HttpRequest.Builder request, String path) throws InterruptedException {
        var limit = Instant.now().plus(PATIENCE);
        var trouble = "";
        while (Instant.now().isBefore(limit)) {
            int port = ports.get(ThreadLocalRandom.current().nextInt(ports.size()));
            request.uri(URI.create("http://127.0.0.1:" + port + path)).timeout(TIMEOUT);
            try {
                var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
                trouble = response.body();
                if (response.statusCode() / 100 == 4) {
                    throw new Refused(path + ": " + trouble);
                } else if (response.statusCode() != 503) {
                    assertThat(response.statusCode())
                            .as("%s: %s", path, trouble)
                            .isIn(200, 201);
                    return response;
                }
            } catch (IOException e) {
                trouble = e.toString();
            }
            retries.incrementAndGet();
            Thread.sleep(100);
        }
        throw new AssertionError(path + " was never answered: " + trouble);
    }
}
