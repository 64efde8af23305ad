package cubilete.game.play;

import static java.util.stream.Collectors.joining;

import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;

/** How long a past state of the longest games takes, with the image's memory. docs/performance.md has the method. */
public final class PastStateBench {

    private static final int WARM_UP = 20;
    private static final int SAMPLES = 100;

    /** Every other square leads back to Start, so the game runs to the limit of events. */
    private static final String ENDLESS = IntStream.iterate(2, square -> square < 63, square -> square + 2)
            .mapToObj(square -> "{'square': " + square + ", 'effect': 'jump', 'to': 0}")
            .collect(joining(", ", "{'diceCount': 1, 'dieFaces': 2, 'squares': [", "]}"));

    private PastStateBench() {}

    public static void main(String[] args) throws Exception {
        var database = TestDatabase.create();
        try (var replica = Replica.withImagesHeap(Replica.environment(database))) {
            for (int players : new int[] {2, 20}) {
                var bots = String.join(", ", Collections.nCopies(players, "'easy'"));
                var created = replica.api()
                        .post("/oca", "{'seed': 'bench', 'bots': [" + bots + "], 'rules': " + ENDLESS + "}")
                        .expect(201);
                // The furthest that a version can be from a checkpoint.
                var url = replica.url() + created.header("Location") + "?version="
                        + (created.json().get("version").asInt() - 1);
                report(players + " players", time(url));
                TestDatabase.execute(database, "update events set checkpoint = null where checkpoint is not null");
                report(players + " players, with no checkpoints", time(url));
            }
        }
        System.exit(0);
    }

    private static void report(String game, double[] millis) {
        double first = millis[0];
        Arrays.sort(millis, WARM_UP, millis.length);
        System.out.printf(
                "%s: first %.0f ms, median %.0f ms, 95th percentile %.0f ms%n",
                game, first, millis[WARM_UP + SAMPLES / 2], millis[WARM_UP + SAMPLES * 95 / 100]);
    }

    private static double[] time(String url) throws IOException {
        var millis = new double[WARM_UP + SAMPLES];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            try (var answer = URI.create(url).toURL().openStream()) {
                answer.readAllBytes();
            }
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        return millis;
    }
}
