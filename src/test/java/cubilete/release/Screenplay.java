package cubilete.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sends the requests that are written out in {@code src/test/resources/release}, whose README has the notation. */
final class Screenplay {

    private static final Path FOLDER = Path.of("src/test/resources/release");
    private static final Pattern LINE = Pattern.compile("(\\d{3})(~?) (\\w+) (\\S+)((?: \\[[\\w-]+: [^]]*])*) ?(.*)");
    private static final Pattern HEADER = Pattern.compile("\\[([\\w-]+): ([^]]*)]");
    private static final Pattern VARIABLE = Pattern.compile("<(\\w+)>");
    private static final Pattern REPETITION = Pattern.compile("<(\\d+) \\* ([^>]+)>");

    /** Who plays Sara and Juan, and how they like their answers. The odd names would upset a message format. */
    private record Cast(String sara, String juan, boolean inText) {}

    private static final List<Cast> CASTS = List.of(
            new Cast("Sara", "Juan", false),
            new Cast("{0} O'Hara $1", "{player}\\ %s 🎲", true),
            new Cast("{name} ''ñ'' \\1 李", "'{1}' \"${x}\" <b>&", false));

    private final Twins twins;
    private final Cast cast;
    private final Map<String, String> variables;

    private Screenplay(Twins twins, String kind, Cast cast) {
        this.twins = twins;
        this.cast = cast;
        variables = new HashMap<>(Map.of("kind", kind, "key", UUID.randomUUID().toString(), "n", "\n"));
    }

    /** With each cast in turn. */
    static void perform(Twins twins, String kind, String file) throws IOException {
        for (var cast : CASTS) {
            new Screenplay(twins, kind, cast).perform(file);
        }
    }

    /** For requests that are heavy, or name nobody. */
    static void performOnce(Twins twins, String file) throws IOException {
        new Screenplay(twins, "", CASTS.get(0)).perform(file);
    }

    private void perform(String file) throws IOException {
        for (var text : Files.readAllLines(FOLDER.resolve(file))) {
            if (!text.isEmpty() && !text.startsWith("#")) {
                var line = LINE.matcher(text);
                assertThat(line.matches()).as(text).isTrue();
                var reply = line.group(2).isEmpty() ? twins.send(request(line)) : twins.sendUnseeded(request(line));
                assertThat(reply.status())
                        .as("The release's answer to %s: %s", text, reply.text())
                        .hasToString(line.group(1));
                remember(reply);
            }
        }
    }

    private RawRequest request(Matcher line) {
        var path = expand(line.group(4));
        var request = RawRequest.of(line.group(3), path, "");
        var charset = UTF_8;
        if (cast.inText) {
            request = request.inText();
        }
        for (var header : HEADER.matcher(line.group(5)).results().toList()) {
            var value = expand(header.group(2));
            switch (header.group(1)) {
                case "as" -> request = request.as(value);
                case "key" -> request = request.keyed(value);
                case "charset" -> charset = Charset.forName(value);
                default -> request = request.with(header.group(1), value);
            }
        }
        boolean isJson = !path.endsWith("/commands");
        var body = expand(line.group(6))
                .replace("Sara", spell(cast.sara, isJson))
                .replace("Juan", spell(cast.juan, isJson));
        return request.withBody(body, charset);
    }

    private void remember(Reply reply) {
        if (reply.status() == 201) {
            variables.put("last", variables.getOrDefault("game", ""));
            variables.put("game", reply.header("Location"));
        }
        var roles = Map.of(cast.sara, "Sara", cast.juan, "Juan");
        reply.tokens().forEach((name, token) -> variables.put(roles.getOrDefault(name, name), token));
        if (reply.status() == 200 && reply.text().contains("\"next\":")) {
            variables.put("next", reply.json().get("next").asText());
        }
    }

    private String expand(String text) {
        var filled = VARIABLE.matcher(text).replaceAll(name -> Matcher.quoteReplacement(variables.get(name.group(1))));
        return REPETITION
                .matcher(filled)
                .replaceAll(run -> Matcher.quoteReplacement(run.group(2).repeat(Integer.parseInt(run.group(1)))));
    }

    private static String spell(String name, boolean inJson) {
        var quoted = Json.write(name);
        return inJson ? quoted.substring(1, quoted.length() - 1) : name;
    }
}
