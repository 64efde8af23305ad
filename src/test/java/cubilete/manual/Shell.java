package cubilete.manual;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * As much of bash as the manual uses, so that its examples are tested wherever Java runs: quotes, variables, pipes
 * and functions. {@link ManualInBashIT} holds the same examples to the real programs.
 */
final class Shell {

    private static final Pattern VARIABLE = Pattern.compile("\\$(\\d|[A-Z]+)");
    private static final Pattern ARGUMENTS = Pattern.compile("\"\\$(?:@|\\{@:(\\d)})\"");

    private final Map<String, String> variables = new HashMap<>();
    private final Map<String, List<String>> functions = new HashMap<>();

    /** Returns what the script prints. */
    String run(String script) {
        return substitute(script, List.of());
    }

    private String substitute(String script, List<String> call) {
        try (var lines = run(words(script), call, Stream.of())) {
            return lines.collect(joining("\n"));
        }
    }

    /** {@code call} is the function that is running, and its arguments. The last pipe is left to flow, as a stream must be. */
    private Stream<String> run(List<String> words, List<String> call, Stream<String> input) {
        var printed = Stream.<String>of();
        for (var statement : split(words, ";")) {
            var before = drain(printed);
            var lines = input;
            for (var command : split(statement, "|")) {
                lines = execute(command, call, lines);
            }
            printed = Stream.concat(before, lines);
        }
        return printed;
    }

    private Stream<String> execute(List<String> words, List<String> call, Stream<String> input) {
        var first = words.get(0);
        var last = words.get(words.size() - 1);
        if (first.endsWith("()")) {
            functions.put(first.replace("()", ""), words.subList(2, words.size() - 1));
            return Stream.of();
        } else if (first.matches("(?s)[A-Z]+=.*")) {
            var sides = first.split("=", 2);
            variables.put(sides[0], expand(sides[1], false, call));
            return Stream.of();
        } else if (last.startsWith("<(")) {
            var file = run(words(last.substring(2, last.length() - 1)), call, Stream.of());
            return execute(words.subList(0, words.size() - 1), call, file);
        }
        var command = expand(words, call);
        return functions.containsKey(first) ? run(functions.get(first), command, input) : Tools.run(command, input);
    }

    private List<String> expand(List<String> words, List<String> call) {
        return words.stream()
                .flatMap(word -> {
                    var rest = ARGUMENTS.matcher(word);
                    return rest.matches()
                            ? call.stream().skip(rest.group(1) == null ? 1 : Integer.parseInt(rest.group(1)))
                            : Stream.of(expand(word, false, call));
                })
                .toList();
    }

    private String expand(String word, boolean isQuoted, List<String> call) {
        var text = new StringBuilder();
        for (var piece : pieces(word, isQuoted)) {
            if (piece.length() == 1) {
                text.append(piece);
            } else if (piece.startsWith("$(")) {
                text.append(substitute(piece.substring(2, piece.length() - 1), call));
            } else if (piece.matches("\\$\\d")) {
                text.append(call.get(Integer.parseInt(piece.substring(1))));
            } else if (piece.startsWith("$")) {
                text.append(variables.get(piece.substring(1)));
            } else if (piece.startsWith("\\")) {
                text.append(piece.substring(1));
            } else {
                var within = piece.substring(1, piece.length() - 1);
                text.append(piece.startsWith("'") ? within : expand(within, true, call));
            }
        }
        return text.toString();
    }

    /** With their quotes still on. The end of a line counts as a semicolon. */
    private static List<String> words(String script) {
        var words = new ArrayList<String>();
        var word = "";
        for (var piece : pieces(script + " ", false)) {
            if (piece.matches("[ |;\n]")) {
                words.addAll(List.of(word, piece.replace('\n', ';').strip()));
                word = "";
            } else {
                word += piece;
            }
        }
        words.removeIf(String::isEmpty);
        return words;
    }

    /** Single characters, and whatever is escaped, quoted or substituted as a whole. */
    private static List<String> pieces(String text, boolean isQuoted) {
        var pieces = new ArrayList<String>();
        int at = 0;
        while (at < text.length()) {
            int end = endOfPiece(text, at, isQuoted);
            pieces.add(text.substring(at, end));
            at = end;
        }
        return pieces;
    }

    private static int endOfPiece(String text, int at, boolean isQuoted) {
        var variable = VARIABLE.matcher(text).region(at, text.length());
        if (variable.lookingAt()) {
            return variable.end();
        } else if (text.startsWith("$(", at) || text.startsWith("<(", at)) {
            return after(')', text, at + 2);
        }
        return switch (text.charAt(at)) {
            case '\\' -> at + 2;
            case '"' -> after('"', text, at + 1);
            case '\'' -> isQuoted ? at + 1 : text.indexOf('\'', at + 1) + 1;
            default -> at + 1;
        };
    }

    private static int after(char closing, String text, int at) {
        return text.charAt(at) == closing ? at + 1 : after(closing, text, endOfPiece(text, at, closing == '"'));
    }

    /** At each separator that is in no block. */
    private static List<List<String>> split(List<String> words, String separator) {
        var parts = new ArrayList<List<String>>(List.of(new ArrayList<>()));
        int depth = 0;
        for (var word : words) {
            depth += (word.equals("{") ? 1 : 0) - (word.equals("}") ? 1 : 0);
            if (depth == 0 && word.equals(separator)) {
                parts.add(new ArrayList<>());
            } else {
                parts.get(parts.size() - 1).add(word);
            }
        }
        parts.removeIf(List::isEmpty);
        return parts;
    }

    private static Stream<String> drain(Stream<String> lines) {
        try (lines) {
            return lines.toList().stream();
        }
    }
}
