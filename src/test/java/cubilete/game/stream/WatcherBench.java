package cubilete.game.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.platform.json.Json;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Puts 5,000 watchers on one replica and moves on another. It prints what a watcher weighs, and how late events come. */
public final class WatcherBench {

    private static final int WATCHERS = 5_000;
    private static final List<String> JVM = List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** When each event of a game reached each of its watchers, and when each move was answered. */
    private record Watched(String path, Map<Integer, Long> answeredAt, List<long[]> arrivals) {}

    private WatcherBench() {}

    public static void main(String[] args) throws Exception {
        var environment = Replica.environment(TestDatabase.create());
        try (var mover = Replica.launch(environment, JVM).awaitReady();
                var watched = Replica.launch(environment, JVM).awaitReady()) {
            System.out.print("Warming up with ");
            run(mover, watched, 200, 200, 200, 30);
            run(mover, watched, WATCHERS, 1_000, 100, 30);
            run(mover, watched, WATCHERS, 1, 1, 30);
        }
        System.exit(0);
    }

    private static void run(Replica mover, Replica watched, int watchers, int gameCount, int movesASecond, int seconds)
            throws Exception {
        var games = new ArrayList<Watched>();
        while (games.size() < gameCount) {
            var path = post(mover, "/oca", "{\"players\": [\"Sara\"], \"rules\": {\"preset\": \"basic\"}}")
                    .headers()
                    .firstValue("Location");
            games.add(new Watched(path.orElseThrow(), new HashMap<>(), new ArrayList<>()));
        }
        long[] before = memory(watched);
        try (var selector = Selector.open()) {
            for (int i = 0; i < watchers; i++) {
                watch(watched, games.get(i % gameCount), selector);
            }
            long[] after = memory(watched);
            var reader = new Thread(() -> read(selector));
            reader.start();
            long start = System.nanoTime();
            for (int move = 0; move < movesASecond * seconds; move++) {
                TimeUnit.NANOSECONDS.sleep(start + move * 1_000_000_000L / movesASecond - System.nanoTime());
                var game = games.get(move % gameCount);
                var answer = post(mover, game.path() + "/move", "{\"dice\": [2, 2]}");
                long now = System.nanoTime();
                game.answeredAt().put(Json.parse(answer.body()).get("version").asInt(), now);
            }
            Thread.sleep(2_000);
            reader.interrupt();
            reader.join();
            System.out.printf(
                    "%,d watchers of %,d games, %d moves a second: %.1f KB of heap and %.1f KB outside it each; %s%n",
                    watchers,
                    gameCount,
                    movesASecond,
                    (after[0] - before[0]) / (double) watchers,
                    (after[1] - before[1]) / (double) watchers,
                    delays(games));
            for (var key : selector.keys()) {
                key.channel().close();
            }
        }
        Thread.sleep(3_000);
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
    private static String delays(List<Watched> games) {
        var millis = games.stream()
                .flatMapToDouble(game -> game.arrivals().stream()
                        .filter(arrival -> game.answeredAt().containsKey((int) arrival[0]))
                        .mapToDouble(arrival ->
                                Math.max(0, arrival[1] - game.answeredAt().get((int) arrival[0])) / 1e6))
                .sorted()
                .toArray();
        return String.format(
                "%,d deliveries, median %.1f ms, 99th percentile %.1f ms",
                millis.length, millis[millis.length / 2], millis[millis.length * 99 / 100]);
    }

    /** In KB: the heap that survives a full collection, and the resident size, in which the whole heap always counts. */
    private static long[] memory(Replica replica) throws IOException {
        var jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        var histogram = new ProcessBuilder(jcmd, String.valueOf(replica.pid()), "GC.class_histogram").start();
        var status = Files.readString(Path.of("/proc/" + replica.pid() + "/status"));
        return new long[] {
            number(
                            "Total\\s+\\d+\\s+(\\d+)",
                            new String(histogram.getInputStream().readAllBytes(), UTF_8))
                    / 1_024,
            number("VmRSS:\\s+(\\d+)", status)
        };
    }

    private static long number(String pattern, String text) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private static HttpResponse<String> post(Replica replica, String path, String body)
            throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(replica.url() + path))
                .POST(HttpRequest.BodyPublishers.ofString(body));
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
