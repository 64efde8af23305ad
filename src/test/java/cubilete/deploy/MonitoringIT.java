package cubilete.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The alerts and the dashboard ask only for what a real Prometheus gets from the service. */
class MonitoringIT {

    private static final Path FOLDER = Path.of("k8s/monitoring");
    private static final Pattern GROUPING = Pattern.compile("\\b(?:by|without|on|ignoring) *\\(([^)]*)\\)");
    private static final Pattern LEGEND = Pattern.compile("\\{\\{ *(?:\\$labels\\.)?(\\w+) *}}");

    /** A name that is no function and no word of the language, with its matchers. */
    private static final Pattern SELECTOR =
            Pattern.compile("\\b(?!(?:and|or|unless|bool|offset)\\b)[a-zA-Z_][\\w:]*+(?! *\\()(?:\\{[^}]*})?");

    /** {@code text} is what is shown with the answer, and may quote its labels. */
    private record Query(String expression, String text) {}

    @Test
    void everyQueryNamesSeriesAndLabelsThatExist(@TempDir Path work) throws Exception {
        var program = Programs.require("prometheus");
        var alerts = queries(new YAMLMapper(), "rules.yaml", "annotations");
        var panels = queries(new ObjectMapper(), "dashboard.json", "legendFormat");
        var settings = Map.of("CUBILETE_API_KEYS", "bot:secret:100", "CUBILETE_MAX_STREAMS", "0");
        try (var replica = Replica.on(TestDatabase.create(), settings);
                var prometheus = new Prometheus(program, work, replica.port())) {
            // Only the series of requests wait for their first: a move, and a 503.
            var game = replica.api().create("oca", "{'players': ['Sara']}");
            replica.api().post(game + "/move").expect(200);
            replica.api().get(game + "/stream").expect(503);

            await().atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofSeconds(1))
                    .ignoreExceptions()
                    .untilAsserted(() -> {
                        assertThat(alerts)
                                .isNotEmpty()
                                .flatMap(query -> missing(prometheus, query))
                                .isEmpty();
                        assertThat(panels)
                                .isNotEmpty()
                                .flatMap(query -> missing(prometheus, query))
                                .isEmpty();
                    });

            var wrong =
                    new Query("sum by (kind) (rate(cubilete_move_total[5m])) / up{job=\"other\"}", "{{ $labels.pod }}");
            assertThat(missing(prometheus, wrong))
                    .containsExactly("cubilete_move_total", "up{job=\"other\"}", "kind", "pod");
        }
    }

    private static List<Query> queries(ObjectMapper format, String file, String textField) throws IOException {
        return format.readTree(FOLDER.resolve(file).toFile()).findParents("expr").stream()
                .map(node -> new Query(
                        node.get("expr").asText().replace("$__rate_interval", "1m"),
                        node.get(textField).toString()))
                .toList();
    }

    /** The selectors that match nothing, and then the labels that no match has. */
    private static List<String> missing(Prometheus prometheus, Query query) {
        prometheus.ask(query.expression());
        var missing = new ArrayList<String>();
        var labels = new HashSet<String>();
        SELECTOR.matcher(GROUPING.matcher(query.expression()).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .forEach(selector -> {
                    List<JsonNode> found = prometheus.ask(selector).findValues("metric");
                    found.forEach(series -> series.fieldNames().forEachRemaining(labels::add));
                    if (found.isEmpty()) {
                        missing.add(selector);
                    }
                });
        var named = new ArrayList<String>();
        GROUPING.matcher(query.expression())
                .results()
                .forEach(by -> named.addAll(List.of(by.group(1).split(", *"))));
        LEGEND.matcher(query.text()).results().forEach(label -> named.add(label.group(1)));
        named.removeAll(labels);
        missing.addAll(named);
        return missing;
    }
}
