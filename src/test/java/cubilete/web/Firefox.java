package cubilete.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import cubilete.testing.Programs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The system's own Firefox, driven by WebDriver BiDi. Playwright drives only a patched build of its own. */
final class Firefox implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Pattern LISTENING = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)");

    private final BlockingQueue<JsonNode> answers = new LinkedBlockingQueue<>();
    private final List<String> scriptErrors = new CopyOnWriteArrayList<>();
    private final Process process;
    private WebSocket socket;
    private String tab;
    private int commands;

    Firefox(Path profile) throws IOException {
        var program = Programs.require(Programs.find("firefox-esr", "firefox"), "Firefox is not installed.");
        // It needs no name but loopback's address, and so calls nobody else.
        Files.writeString(profile.resolve("user.js"), "user_pref(\"network.dns.disabled\", true);\n");
        var log = profile.resolve("firefox.log");
        process = new ProcessBuilder(
                        program.toString(),
                        "--headless",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            var listening =
                    await().atMost(PATIENCE).until(() -> LISTENING.matcher(Files.readString(log)), Matcher::find);
            connect(listening.group(1));
        } catch (RuntimeException e) {
            process.destroyForcibly();
            throw e;
        }
    }

    void open(String url) {
        send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    /** The value of an expression, as text. */
    String evaluate(String expression) {
        var result = send(
                "script.evaluate",
                Map.of(
                        "expression",
                        "String(" + expression + ")",
                        "target",
                        Map.of("context", tab),
                        "awaitPromise",
                        false));
        assertThat(result.path("type").asText()).as(result::toString).isEqualTo("success");
        return result.at("/result/value").asText();
    }

    /** The text of the first match, once there is one. */
    String textOf(String selector) {
        var text = "document.querySelector(" + Json.write(selector) + ")?.textContent";
        return await(selector)
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .until(() -> evaluate(text), found -> !found.equals("undefined"));
    }

    /** With the mouse, and never so soon after the last as to make a double click. */
    void click(String selector) {
        textOf(selector);
        var centre = Json.parse(evaluate("""
                (control => {
                  control.scrollIntoView({ block: "center" });
                  const { x, y, width, height } = control.getBoundingClientRect();
                  return JSON.stringify([Math.round(x + width / 2), Math.round(y + height / 2)]);
                })(document.querySelector(%s))""".formatted(Json.write(selector))));
        var steps = List.of(
                Map.of("type", "pause", "duration", 520),
                Map.of("type", "pointerMove", "x", centre.get(0), "y", centre.get(1)),
                Map.of("type", "pointerDown", "button", 0),
                Map.of("type", "pointerUp", "button", 0));
        send(
                "input.performActions",
                Map.of("context", tab, "actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
    }

    /** No script may have failed. */
    @Override
    public void close() throws InterruptedException {
        process.destroy();
        process.waitFor();
        assertThat(scriptErrors).isEmpty();
    }

    private void connect(String address) {
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address + "/session"), new Inbox())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
        tab = send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asText();
        send("browsingContext.setViewport", Map.of("context", tab, "viewport", Map.of("width", 360, "height", 740)));
    }

    private JsonNode send(String method, Map<String, Object> params) {
        socket.sendText(Json.write(Map.of("id", ++commands, "method", method, "params", params)), true)
                .join();
        var answer = await(method)
                .atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(5))
                .until(answers::poll, Objects::nonNull);
        assertThat(answer.path("type").asText()).as(answer::toString).isEqualTo("success");
        return answer.get("result");
    }

    private final class Inbox implements WebSocket.Listener {

        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                var message = Json.parse(text.toString());
                text.setLength(0);
                if (message.has("id")) {
                    answers.add(message);
                } else if (message.at("/params/type").asText().equals("javascript")
                        && message.at("/params/level").asText().equals("error")) {
                    scriptErrors.add(message.at("/params/text").asText());
                }
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
