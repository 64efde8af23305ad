package cubilete.platform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Splitter;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds a path's route in the contract. Quarkus does so only for a request that reaches a resource. */
@Singleton
public class ContractRoutes {
    /**
     * One path of the contract.
     *
     * @param queries by method, the names of its query parameters
     * @param maxBytes of a body, where that is more than usual; otherwise 0
     */
    public record Route(String template, List<String> segments, Map<String, List<String>> queries, int maxBytes) {
        public List<String> methods() {
            return List.copyOf(queries.keySet());
        }

        /** Whether it has no id in it. */
        public boolean isFixed() {
            return !template.contains("{");
        }

        private long wordsBeforeAnId() {
            return segments.stream()
                    .takeWhile(segment -> !segment.startsWith("{"))
                    .count();
        }

        /** A parameter stands for any text, or for none. */
        private boolean fits(List<String> given) {
            if (given.size() != segments.size()) {
                return false;
            }
            for (int at = 0; at < given.size(); at++) {
                var segment = segments.get(at);
                if (segment.startsWith("{")
                        ? !given.get(at).endsWith(segment.substring(segment.indexOf('}') + 1))
                        : !segment.equals(given.get(at))) {
                    return false;
                }
            }
            return true;
        }
    }

    private final List<Route> routes;

    ContractRoutes() throws IOException {
        try (var file = ContractRoutes.class.getResourceAsStream("/META-INF/openapi.yaml")) {
            var contract = new YAMLMapper().readTree(file);
            routes = contract.path("paths")
                    .propertyStream()
                    .map(path -> new Route(
                            path.getKey(),
                            segments(path.getKey()),
                            queries(contract, path.getValue()),
                            path.getValue().at("/post/x-max-bytes").intValue()))
                    // /oca/presets is not the game with that id, nor is /generala/trials.
                    .sorted(Comparator.comparingLong(Route::wordsBeforeAnId).reversed())
                    .toList();
        }
    }

    /** Those that are not empty. */
    public static List<String> segments(String path) {
        return Splitter.on('/').omitEmptyStrings().splitToList(path);
    }

    /** The route's template, or {@code other}. */
    public String of(String path) {
        return find(segments(path)).map(Route::template).orElse("other");
    }

    public int maxBytesOf(String path) {
        return find(segments(path)).map(Route::maxBytes).orElse(0);
    }

    public List<String> methodsOf(String path) {
        return find(segments(path)).map(Route::methods).orElse(List.of());
    }

    public Optional<Route> find(List<String> segments) {
        for (var route : routes) {
            if (route.fits(segments)) {
                return Optional.of(route);
            }
        }
        return Optional.empty();
    }

    private static Map<String, List<String>> queries(JsonNode contract, JsonNode path) {
        var queries = new LinkedHashMap<String, List<String>>();
        for (var method : List.of("GET", "HEAD", "POST", "PATCH", "DELETE")) {
            var operation = path.get(method.equals("HEAD") ? "get" : method.toLowerCase(Locale.ROOT));
            if (operation != null) {
                queries.put(
                        method,
                        operation
                                .path("parameters")
                                .valueStream()
                                .map(given -> given.has("$ref")
                                        ? contract.at(
                                                given.path("$ref").asText().substring(1))
                                        : given)
                                .filter(parameter ->
                                        parameter.path("in").asText().equals("query"))
                                .map(parameter -> parameter.path("name").asText())
                                .toList());
            }
        }
        return queries;
    }
}
