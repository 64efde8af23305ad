package cubilete.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.json.Json;
import cubilete.testing.Replica;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts 5,000 watchers on one replica and moves on another: what a watcher weighs, and how late events come. */
final class Watchers {

    private static final int WATCHERS = 5_000;
    private static final int GAMES = 1_000;
    private static final int MOVES_A_SECOND = 100;
    private static final int SECONDS = 20;

    /** When each event of a game reached each of its watchers, and when each move was answered. */
    private record Watched(String path, Map<Integer, Long> answeredAt, List<long[]> arrivals) {}

    private Watchers() {}

    static void measure(Service service) throws Exception {
        var games = Stream.generate(
                        () -> service.post("/oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}", ""))
                .limit(GAMES)
                .map(game -> new Watched("/oca/" + game.get("id").asText(), new HashMap<>(), new ArrayList<>()))
                .toList();
        try (var selector = Selector.open()) {
            for (int i = 0; i < WATCHERS; i++) {
                watch(service.replica, games.get(i % GAMES), selector);
            }
            var reader = new Thread(() -> read(selector));
            reader.start();
            play(service.second(), games);
            // That was to warm up.
            games.forEach(game -> game.answeredAt().clear());
            play(service.second(), games);
            reader.interrupt();
            reader.join();
            Table.row("5,000 watchers of 1,000 games hear of another replica's move, 99% within", p99(games), "ms");

            long withThem = service.liveHeap();
            for (var key : selector.keys()) {
                key.channel().close();
            }
            selector.selectNow();
            await().until(() -> service.replica.metric("cubilete_watchers") == 0);
            Table.row("A watcher, on the heap", (withThem - service.liveHeap()) / 1024.0 / WATCHERS, "KB");
        }
    }

    private static void play(Replica mover, List<Watched> games) throws InterruptedException {
        long start = System.nanoTime();
        for (int move = 0; move < MOVES_A_SECOND * SECONDS; move++) {
            TimeUnit.NANOSECONDS.sleep(start + move * 1_000_000_000L / MOVES_A_SECOND - System.nanoTime());
            var game = games.get(move % GAMES);
            var answer = Service.send(HttpRequest.newBuilder(URI.create(mover.url() + game.path() + "/move"))
                    .POST(HttpRequest.BodyPublishers.ofString("{\"dice\": [2, 2]}")));
            long now = System.nanoTime();
            game.answeredAt().put(Json.parse(answer).get("version").asInt(), now);
        }
        Thread.sleep(1_000);
    }

    private static void watch(Replica replica, Watched game, Selector selector) throws IOException {
        var channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), replica.port()));
        channel.write(UTF_8.encode("GET " + game.path() + "/stream?after=3 HTTP/1.1\r\nHost: localhost\r\n\r\n"));
        channel.read(ByteBuffer.allocate(1_024));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, game);
    }

    private static void read(Selector selector) {
        var id = Pattern.compile("id: (\\d+)");
        var buffer = ByteBuffer.allocate(65_536);
        try {
            while (!Thread.currentThread().isInterrupted()) {
                selector.select();
                for (var key : selector.selectedKeys()) {
                    ((SocketChannel) key.channel()).read(buffer.clear());
                    long now = System.nanoTime();
                    id.matcher(UTF_8.decode(buffer.flip()))
                            .results()
                            .forEach(event -> ((Watched) key.attachment())
                                    .arrivals()
                                    .add(new long[] {Long.parseLong(event.group(1)), now}));
                }
                selector.selectedKeys().clear();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From a move's answer to its last event. An event that comes before the answer counts as no delay. */
    private static double p99(List<Watched> games) {
        var millis = games.stream()
                .flatMapToDouble(game -> game.arrivals().stream()
                        .filter(arrival -> game.answeredAt().containsKey((int) arrival[0]))
                        .mapToDouble(arrival ->
                                Math.max(0, arrival[1] - game.answeredAt().get((int) arrival[0])) / 1e6))
                .sorted()
                .toArray();
        assertThat(millis).hasSize(MOVES_A_SECOND * SECONDS * WATCHERS / GAMES);
        return millis[millis.length * 99 / 100];
    }
}
