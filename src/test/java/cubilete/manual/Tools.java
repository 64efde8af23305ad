package cubilete.manual;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The programs that the manual calls, with just the options that it gives them. */
final class Tools {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Tools() {}

    static Stream<String> run(List<String> command, Stream<String> input) {
        var last = command.get(command.size() - 1);
        return switch (command.get(0) + (command.get(0).matches("cut|grep|head") ? " " + command.get(1) : "")) {
            case "curl" -> curl(command, input);
            case "echo" -> last.lines();
            case "printf" -> last.translateEscapes().lines();
            case "head -n" -> input.limit(Integer.parseInt(last));
            case "cut -d\"" -> input.map(line -> line.split("\"", -1)[Integer.parseInt(last.substring(2)) - 1]);
            case "grep -m" -> input.filter(basic(last).asPredicate()).limit(Integer.parseInt(command.get(2)));
            case "grep -o" ->
                input.flatMap(line -> basic(last).matcher(line).results().map(MatchResult::group));
            case "sed" -> {
                var parts = last.split("/", -1);
                yield input.map(line -> basic(parts[1]).matcher(line).replaceFirst(parts[2].replace('\\', '$')));
            }
            default -> throw new IllegalArgumentException("Tools has no " + command);
        };
    }

    private static Pattern basic(String expression) {
        return Pattern.compile(
                expression.replace("{", "\\{").replace("\\(", "(").replace("\\)", ")"));
    }

    private static Stream<String> curl(List<String> command, Stream<String> input) {
        var request = HttpRequest.newBuilder();
        String method = null;
        String body = null;
        var words = command.listIterator(1);
        while (words.hasNext()) {
            var word = words.next();
            switch (word) {
                case "-s", "-sN", "2>&1" -> {}
                case "--max-time" -> words.next();
                case "-X" -> method = words.next();
                case "-H" -> request.headers(words.next().split(": ", 2));
                case "-d", "--data-binary" -> body = words.next();
                default -> request.uri(URI.create("http://" + word));
            }
        }
        if (body == null) {
            request.method(method == null ? "GET" : method, BodyPublishers.noBody());
        } else {
            var text = body.equals("@-") ? input.collect(joining("\n")) : body;
            request.method(method == null ? "POST" : method, BodyPublishers.ofString(text));
        }
        return HTTP.sendAsync(request.build(), BodyHandlers.ofLines()).join().body();
    }
}
