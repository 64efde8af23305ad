package cubilete.platform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a path's route in the contract. Quarkus does so only for a request that reaches a resource. */
@Singleton
public class ContractRoutes {

    private record Route(String template, Pattern paths, List<String> methods) {

        Route(String template, JsonNode operations) {
            this(
                    template,
                    Pattern.compile(template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+") + "/?"),
                    Stream.of("GET", "HEAD", "POST", "PATCH", "DELETE")
                            .filter(method ->
                                    operations.has(method.equals("HEAD") ? "get" : method.toLowerCase(Locale.ROOT)))
                            .toList());
        }
    }

    private final List<Route> routes;

    ContractRoutes() throws IOException {
        try (var contract = ContractRoutes.class.getResourceAsStream("/META-INF/openapi.yaml")) {
            routes = new YAMLMapper()
                    .readTree(contract)
                    .path("paths")
                    .propertyStream()
                    // /oca/presets is not the game with that id.
                    .sorted(Comparator.comparing(path -> path.getKey().contains("{")))
                    .map(path -> new Route(path.getKey(), path.getValue()))
                    .toList();
        }
    }

    /** The route's template, or {@code other}. */
    public String of(String path) {
        return find(path).map(Route::template).orElse("other");
    }

    public List<String> methodsOf(String path) {
        return find(path).map(Route::methods).orElse(List.of());
    }

    private Optional<Route> find(String path) {
        for (var route : routes) {
            if (route.paths().matcher(path).matches()) {
                return Optional.of(route);
            }
        }
        return Optional.empty();
    }
}
