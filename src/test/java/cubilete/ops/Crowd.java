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
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Clients that play both games through any replica, retry under the same key, and note all that is acknowledged. */
public final class Crowd implements AutoCloseable {

    private static final int CLIENTS = 8;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Shorter than the service's wait for its database, so that a retry can race the request it repeats. */
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    public final Receipts receipts = new Receipts();

    final AtomicInteger retries = new AtomicInteger();
    final AtomicInteger clubGamesFinished = new AtomicInteger();

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> clients = new ArrayList<>();
    private final List<Integer> ports;
    private final AtomicIntegerArray answers;
    private volatile boolean playing = true;
    private volatile boolean lossesExpected;

    /** The game is gone, or no longer where its client left it. */
    private static final class GameRewound extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Crowd(List<Integer> ports) {
        this.ports = ports;
        answers = new AtomicIntegerArray(ports.size());
        for (int client = 0; client < CLIENTS; client++) {
            var kind = client % 2 == 0 ? "/generala" : "/oca";
            addClient(kind, "{\"players\": [\"Sara\"], \"bots\": [\"easy\"]}", null, game -> null);
        }
    }

    /** Adds a client for each member, who invites the next. So each is in two games at once, one of each kind. */
    void playIn(League league) {
        var names = League.MEMBERS;
        for (int host = 0; host < names.size(); host++) {
            var setup = "{\"club\": \"%s\", \"invite\": [\"%s\"]}"
                    .formatted(league.id(), names.get((host + 1) % names.size()));
            addClient(
                    host % 2 == 0 ? "/generala" : "/oca",
                    setup,
                    league.tokens().get(names.get(host)),
                    league::awaitedIn);
        }
    }

    /** How many requests each port has acknowledged. Throws what has ended any client. */
    public List<Integer> answers() throws ExecutionException, InterruptedException {
        for (var client : clients) {
            if (client.isDone()) {
                client.get();
            }
        }
        return IntStream.range(0, ports.size()).mapToObj(answers::get).toList();
    }

    /** From now on a client whose move no longer fits its game starts another. */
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

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** {@code host} is the token that creates games, and {@code mover} gives the one that a game waits for. Null is none. */
    private void addClient(String kind, String setup, String host, Function<JsonNode, String> mover) {
        clients.add(threads.submit(() -> {
            while (playing) {
                try {
                    playTwice(kind, setup, host, mover);
                } catch (GameRewound lost) {
                    retries.incrementAndGet();
                }
            }
            return null;
        }));
    }

    /** A game and its rematch, which is the one change that spans two games. */
    private void playTwice(String kind, String setup, String host, Function<JsonNode, String> mover)
            throws InterruptedException {
        var game = post(kind, setup, host);
        var first = kind + "/" + game.get("id").asText();
        playOut(kind, game, mover);
        if (playing) {
            var rematch = post(first + "/rematch", "", host);
            receipts.noteRematch(game, rematch);
            playOut(kind, rematch, mover);
        }
    }

    private void playOut(String kind, JsonNode start, Function<JsonNode, String> mover) throws InterruptedException {
        var game = start;
        while (playing && !game.get("status").asText().equals("finished")) {
            var move = NextMove.in(game);
            game = post(kind + "/" + game.get("id").asText() + move.route(), move.body(), mover.apply(game));
        }
        if (playing && game.has("clubName")) {
            clubGamesFinished.incrementAndGet();
        }
    }

    private JsonNode post(String path, String body, String token) throws InterruptedException {
        var request = HttpRequest.newBuilder()
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .timeout(TIMEOUT)
                .POST(HttpRequest.BodyPublishers.ofString(body));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        var limit = Instant.now().plus(PATIENCE);
        var trouble = "";
        while (Instant.now().isBefore(limit)) {
            int replica = ThreadLocalRandom.current().nextInt(ports.size());
            request.uri(URI.create("http://127.0.0.1:" + ports.get(replica) + path));
            try {
                var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
                trouble = response.body();
                if (lossesExpected && (response.statusCode() == 404 || response.statusCode() == 409)) {
                    throw new GameRewound();
                } else if (response.statusCode() != 503) {
                    assertThat(response.statusCode())
                            .as("%s: %s", path, trouble)
                            .isIn(200, 201);
                    answers.incrementAndGet(replica);
                    var game = Json.parse(response.body());
                    receipts.note(game);
                    return game;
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
