package cubilete.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import cubilete.platform.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Takes webhooks on loopback, and keeps what it was sent. */
public final class Receiver implements AutoCloseable {

    /** The one that every {@code @QuarkusTest} may call. Each test takes a path of its own under it. */
    public static final Receiver SHARED = new Receiver();

    /** One try at a delivery. Its headers' names are in lower case. */
    public record Post(String path, Map<String, List<String>> headers, String body) {

        public String id() {
            return headers.get("webhook-id").get(0);
        }

        public JsonNode json() {
            return Json.parse(body);
        }

        public int seq() {
            return json().at("/data/seq").asInt();
        }
    }

    /** What the receiver does about a post. */
    @FunctionalInterface
    public interface Answer {
        void give(HttpExchange exchange) throws IOException, InterruptedException;

        static Answer status(int status) {
            return exchange -> exchange.sendResponseHeaders(status, -1);
        }
    }

    private final Queue<Post> posts = new ConcurrentLinkedQueue<>();
    private final Map<String, Answer> answers = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());
    private final HttpServer server;

    public Receiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1_000);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::take);
        server.setExecutor(threads);
        // Its own thread takes after the one that starts it, and must not keep the JVM alive.
        CompletableFuture.runAsync(server::start, threads).join();
    }

    /** Ends in a slash. */
    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hooks/";
    }

    public List<Post> posts() {
        return List.copyOf(posts);
    }

    public List<Post> posts(String url) {
        var path = URI.create(url).getPath();
        return posts.stream().filter(post -> post.path().equals(path)).toList();
    }

    /** From now on, at that URL. Elsewhere the answer is 204. */
    public void answer(String url, Answer answer) {
        answers.put(URI.create(url).getPath(), answer);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void take(HttpExchange exchange) throws IOException {
        try (exchange) {
            var path = exchange.getRequestURI().getPath();
            var headers = new HashMap<String, List<String>>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            var answer = answers.getOrDefault(path, Answer.status(204));
            posts.add(
                    new Post(path, headers, new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            answer.give(exchange);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
