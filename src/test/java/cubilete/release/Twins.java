package cubilete.release;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.RawRequest;
import cubilete.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Both builds, each on its own database, given the same requests. Callers see only the release's ids, tokens and
 * replies, so what they send next does not depend on the build that is being judged.
 */
final class Twins implements AutoCloseable {

    /** What a game with the seed {@code demo} reveals, and its commitment. */
    private static final List<String> SEEDED = List.of(
            "2a97516c354b68848cdbd8f54a226a0a55b21ed138e207ad6c5cbb9c00aa5aea",
            "175939018983abcaa4029ba81e61adbaa63f3fabe38bed84a9edd03bea587ade");

    private final Aliases aliases = new Aliases(SEEDED);
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Differences differences;
    private final Client release;
    private final Client present;

    Twins(Differences differences, Map<String, String> settings) {
        this.differences = differences;
        release = Build.RELEASE.launch(TestDatabase.create(), settings);
        present = Build.PRESENT.launch(TestDatabase.create(), settings);
    }

    Twins awaitReady() {
        release.replica.awaitReady();
        present.replica.awaitReady();
        return this;
    }

    Reply send(RawRequest request) {
        return exchange(request, Client::send, Reply::tree);
    }

    /** For dice that no seed fixes. Of a success only the status and the type can be compared. */
    Reply sendUnseeded(RawRequest request) {
        return exchange(request, Client::send, reply -> {
            var tree = reply.tree();
            if (reply.status() < 300) {
                tree.retain("status", "headers").withObjectProperty("headers").remove("etag");
            }
            return tree;
        });
    }

    /** {@code how} gets each build's client, and the request with that build's id and token. */
    Reply exchange(RawRequest request, BiFunction<Client, RawRequest, Reply> how, Function<Reply, JsonNode> compared) {
        var translated = request.readdressed(aliases::translate);
        var pending = CompletableFuture.supplyAsync(() -> how.apply(present, translated), thread);
        var released = how.apply(release, request);
        var was = compared.apply(released);
        var now = compared.apply(pending.join());
        Corrections.apply(request, was, now);
        var containment = new Containment(
                (ours, theirs) -> aliases.agree(Corrections.reworded(request, ours), Corrections.withoutHint(theirs)));
        differences.add(request.toString(), containment.differences(was, now));
        return released;
    }

    @Override
    public void close() {
        thread.shutdown();
        try (release) {
            present.close();
        }
    }
}
