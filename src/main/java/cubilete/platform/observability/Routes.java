package cubilete.platform.observability;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Names a path by its route in the contract. Quarkus does so only for a request that reaches a resource. */
@Singleton
class Routes {

    private record Route(String template, Pattern paths) {

        Route(String template) {
            this(template, Pattern.compile(template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+")));
        }
    }

    private final List<Route> routes;

    Routes() throws IOException {
        try (var contract = Routes.class.getResourceAsStream("/META-INF/openapi.yaml")) {
            routes = new YAMLMapper()
                    .readTree(contract)
                    .path("paths")
                    .propertyStream()
                    .map(Map.Entry::getKey)
                    // /oca/presets is not the game with that id.
                    .sorted(Comparator.comparing(template -> template.contains("{")))
                    .map(Route::new)
                    .toList();
        }
    }

    String of(String path) {
        for (var route : routes) {
            if (route.paths().matcher(path).matches()) {
                return route.template();
            }
        }
        return "other";
    }
}
