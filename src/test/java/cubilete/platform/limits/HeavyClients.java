package cubilete.platform.limits;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every known way to weigh on a replica, each from an address of its own, again and again and deaf to Retry-After. */
final class HeavyClients implements AutoCloseable {

    /** How often each kind of request got each status. */
    final Map<String, Map<Integer, Integer>> statuses = new ConcurrentSkipListMap<>();

    private final List<Thread> threads = new ArrayList<>();
    private volatile boolean running = true;

    @FunctionalInterface
    private interface Round {
        void run() throws Exception;
    }

    HeavyClients(Replica replica, DatabaseCredentials database) {
        var key = UUID.randomUUID().toString();
        var longGame = Caller.stranger(replica)
                .post("/oca", Outsize.BOTS, "Idempotency-Key", key)
                .headers()
                .firstValue("Location")
                .orElseThrow();
        var review = Outsize.undoneGame(Caller.stranger(replica), database) + "/review";

        ask(
                "15 repeats of a large creation",
                replica,
                15,
                caller -> caller.post("/oca", Outsize.BOTS, "Idempotency-Key", key));
        ask("16 reviews of a long game", replica, 16, caller -> caller.get(review));
        ask("Large games to store", replica, 2, caller -> caller.post("/oca", Outsize.BOTS));
        ask("Public games", replica, 10, caller -> caller.post("/oca", "{\"players\": [\"Sara\"], \"public\": true}"));
        var tables = Stream.generate(() -> Outsize.table(Caller.stranger(replica), ""))
                .limit(2)
                .toList();
        var turn = new AtomicInteger();
        ask(
                "2 starts with long names",
                replica,
                2,
                caller -> caller.post(tables.get(turn.getAndIncrement() % 2) + "/start", "", "Idempotency-Key", key));
        playChampions(replica);

        var deaf = Caller.stranger(replica);
        leaveOpen(17, () -> Outsize.deafRepeat(deaf, key));
        var uploader = Caller.stranger(replica);
        leaveOpen(64, () -> Outsize.stalledUpload(uploader));
        var late = Caller.stranger(replica);
        leaveOpen(
                50,
                () -> Outsize.deaf(
                        late, "GET " + longGame + "/stream?after=" + turn.incrementAndGet() + " HTTP/1.1", ""));
    }

    void start() {
        threads.forEach(Thread::start);
    }

    @Override
    public void close() throws InterruptedException {
        running = false;
        for (var thread : threads) {
            thread.interrupt();
            thread.join();
        }
    }

    private void playChampions(Replica replica) {
        for (int bonus = 11; bonus <= 18; bonus++) {
            var setup =
                    "{\"players\": [\"Sara\"], \"bots\": [\"champion\"], \"order\": \"asListed\", \"rules\": {\"servedBonus\": "
                            + bonus + "}}";
            var game = Caller.stranger(replica).create("/generala", setup);
            var turn = new AtomicInteger();
            ask(
                    "8 champions' games",
                    replica,
                    1,
                    caller -> turn.getAndIncrement() % 2 == 0
                            ? caller.post(game + "/score", "{\"box\": \"ones\", \"points\": 0}")
                            : caller.post(game + "/undo", ""));
        }
    }

    /** Each of {@code count} connections asks, and asks again a quarter of a second after the answer. */
    private void ask(String what, Replica replica, int count, Function<Caller, HttpResponse<byte[]>> request) {
        var caller = Caller.stranger(replica);
        var tally = statuses.computeIfAbsent(what, key -> new ConcurrentSkipListMap<>());
        for (int each = 0; each < count; each++) {
            repeat(() -> {
                tally.merge(request.apply(caller).statusCode(), 1, Integer::sum);
                Thread.sleep(250);
            });
        }
    }

    /** They outlast the replica's patience, and are then opened anew. */
    private void leaveOpen(int count, Callable<Socket> open) {
        repeat(() -> {
            var sockets = new ArrayList<Socket>();
            try {
                while (sockets.size() < count) {
                    sockets.add(open.call());
                }
                Thread.sleep(25_000);
            } finally {
                for (var socket : sockets) {
                    socket.close();
                }
            }
        });
    }

    private void repeat(Round round) {
        threads.add(new Thread(() -> {
            try {
                while (running) {
                    round.run();
                }
            } catch (InterruptedException over) {
                Thread.currentThread().interrupt();
            } catch (Exception e) {
                statuses.computeIfAbsent("Broken connections", key -> new ConcurrentSkipListMap<>())
                        .merge(0, 1, Integer::sum);
            }
        }));
    }
}
