package cubilete.release;

import static cubilete.testing.RawRequest.get;
import static cubilete.testing.RawRequest.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.RawRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each answer of the present build contains the release's. It runs only when named, as in {@code .ci/checks/release}. */
class CompareWithRelease {

    private static final List<String> KINDS = List.of("generala", "oca");

    private final Differences differences = new Differences();

    @Test
    void everyAnswerContainsTheReleasedOne() throws IOException {
        try (var twins = new Twins(differences, Limits.FEW_STREAMS)) {
            compare(twins.awaitReady());
        } finally {
            // Whatever stops the run, what it has found by then is told.
            System.out.println(differences);
        }
        assertThat(differences.isEmpty())
                .as("no answer differs; those that do are listed above")
                .isTrue();
    }

    private void compare(Twins twins) throws IOException {
        var abandoned = KINDS.stream().map(kind -> abandon(twins, kind)).toList();
        for (var kind : KINDS) {
            Screenplay.perform(twins, kind, "tables.txt");
            Screenplay.perform(twins, kind, kind + ".txt");
            new WholeGames(twins).play(kind);
            new FaultyRequests(twins).send(kind);
        }
        Screenplay.performOnce(twins, "others.txt");
        new ContractRequests(twins).send();
        for (var game : abandoned) {
            twins.exchange(get(game), CompareWithRelease::awaitEnd, Reply::tree);
            twins.send(get(game + "/events"));
        }
        new Limits(twins).fillStreamsAndPool();
        new Limits(twins).compareMetrics();
        try (var strict = new Twins(differences, Limits.FEW_REQUESTS)) {
            new Limits(strict.awaitReady()).useUpAllowances();
        }
    }

    /** A game that its clock plays out while the rest is compared. */
    private static String abandon(Twins twins, String kind) {
        return twins.send(
                        post("/" + kind, "{'players': ['{0} $1'], 'bots': ['easy'], 'seed': 'demo', 'turnSeconds': 5}"))
                .expect(201)
                .header("Location");
    }

    private static Reply awaitEnd(Client client, RawRequest read) {
        return await().atMost(Duration.ofMinutes(1))
                .until(() -> client.send(read), game -> !game.text().contains("\"playing\""));
    }
}
