package cubilete.citus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.ops.Cluster;
import cubilete.ops.Rig;
import cubilete.platform.json.Json;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that Citus says, in the log of any node, that it sent to another or ran on a shard of its own. */
record Trace(List<String> commands) {

    /** What each node needs. Few shards keep the logs of the polls small. */
    static final String SETTINGS = """
            logging_collector = on
            log_destination = jsonlog
            log_filename = 'trace'
            log_rotation_size = 0
            log_rotation_age = 0
            log_min_messages = notice
            log_min_error_statement = notice
            citus.log_remote_commands = on
            citus.log_local_commands = on
            citus.shard_count = 8
            """;

    /** The jobs look for what is due all the time, and so do the gauges, whatever a client does. */
    private static final Pattern POLL = Pattern.compile(
            "due_at|partition by lane|where created_at <|where not awaits_computer|tablesample|_size\\(");

    private static final Pattern SHARD = Pattern.compile("\\b[a-z_]+_\\d{6}\\b");

    /** Of every transaction while the action ran, but for the polls. */
    static Trace of(Nodes nodes, Runnable action) {
        var mark = UUID.randomUUID().toString();
        nodes.all.forEach(node -> mark(node, "from " + mark));
        action.run();
        nodes.all.forEach(node -> mark(node, "to " + mark));
        return new Trace(
                nodes.all.stream().flatMap(node -> commands(node, mark)).toList());
    }

    /** Each as its table and its number, such as {@code games_102008}. */
    Set<String> shards() {
        return commands.stream()
                .flatMap(command -> SHARD.matcher(command).results())
                .map(MatchResult::group)
                .collect(toSet());
    }

    boolean hasTwoPhaseCommit() {
        return commands.stream().anyMatch(command -> command.contains("PREPARE TRANSACTION"));
    }

    private static void mark(Cluster node, String text) {
        node.execute("do $$ begin raise notice '" + text + "'; end $$");
    }

    private static Stream<String> commands(Cluster node, String mark) {
        var text = await().atMost(Rig.PATIENCE)
                .until(
                        () -> new String(Files.readAllBytes(node.file("log/trace.json")), UTF_8),
                        written -> written.contains("to " + mark));
        var log = text.lines()
                .takeWhile(line -> !line.contains("to " + mark))
                .map(Json::parse)
                .toList();
        // A poll may have begun before the action did.
        var polls = log.stream()
                .filter(entry -> POLL.matcher(entry.path("statement").asText()).find())
                .map(Trace::transaction)
                .collect(toSet());
        return log.stream()
                .dropWhile(entry -> !entry.path("message").asText().equals("from " + mark))
                .filter(entry -> !polls.contains(transaction(entry)))
                .map(entry -> entry.path("message").asText())
                .filter(message -> message.startsWith("issuing ") || message.startsWith("executing "));
    }

    private static String transaction(JsonNode entry) {
        return entry.path("pid") + " " + entry.path("vxid");
    }
}
