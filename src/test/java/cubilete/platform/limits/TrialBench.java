package cubilete.platform.limits;

import cubilete.club.Family;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Python starter's trial beside real games, and a class's trials beside ordinary play. docs/performance.md has the method. */
public final class TrialBench {
    private static final int ROUNDS = 3;
    private static final int STUDENTS = 30;
    private static final String BY_GAMES = "from versus import play\nfor game in range(%d): play({})";

    private TrialBench() {}

    public static void main(String[] args) throws Exception {
        try (var replica = start("0")) {
            sideBySide(replica);
        }
        try (var replica = start("100")) {
            HeavyBench.play(replica, "Warming up ordinary moves", 30, 80);
            // The first class meets a JVM that has never run a trial.
            for (int round = 0; round < 2; round++) {
                HeavyBench.play(replica, "Quiet", round == 0 ? 20 : 90, HeavyBench.MOVES_A_SECOND);
                besideAClass(replica);
            }
            HeavyBench.sumUp(replica);
        }
        System.exit(0);
    }

    private static Replica start(String rateLimit) {
        var environment = Caller.environment(TestDatabase.create());
        environment.putAll(Map.of("CUBILETE_RATE_LIMIT", rateLimit, "MALLOC_ARENA_MAX", "2"));
        return Replica.launch(environment, HeavyBench.IMAGE).awaitReady();
    }

    private static void sideBySide(Replica replica) {
        System.out.printf(
                "The first trial of a JVM that has just started: %.2f s%n", python(replica, "", "starter.py"));
        python(replica, "", "-c", BY_GAMES.formatted(1_000));
        IntStream.range(0, 20).forEach(warming -> python(replica, "", "starter.py"));
        for (int round = 0; round < ROUNDS; round++) {
            double games = python(replica, "", "-c", BY_GAMES.formatted(1_000));
            double trial = IntStream.range(0, 5)
                    .mapToDouble(each -> python(replica, "", "starter.py"))
                    .average()
                    .orElseThrow();
            System.out.printf(
                    "1,000 games: %.1f s by /roll and /score, %.2f s as a trial, which is %.0f times as fast%n",
                    games, trial, games / trial);
        }
    }

    private static void besideAClass(Replica replica) {
        var names = IntStream.range(0, STUDENTS)
                .mapToObj(number -> "Student " + number)
                .toArray(String[]::new);
        var club = new Family(Caller.stranger(replica).api(), "{}", names);
        long start = System.nanoTime();
        var finished = CompletableFuture.supplyAsync(
                () -> {
                    Together.run(
                            STUDENTS,
                            each -> python(replica, club.tokens.get(names[each]), "starter.py", "club=" + club.id));
                    return (System.nanoTime() - start) / 1e9;
                },
                task -> new Thread(task).start());
        while (!finished.isDone()) {
            HeavyBench.play(replica, "Beside the class", 10, HeavyBench.MOVES_A_SECOND);
        }
        System.out.printf(
                "%d students are ranked after %.1f s%n",
                club.api
                        .get(club.path + "/trials?limit=100")
                        .json()
                        .get("standings")
                        .size(),
                finished.join());
    }

    /** Returns its seconds, from start to exit. It yields to the service, as if it were on a machine of its own. */
    private static double python(Replica replica, String token, String... arguments) {
        var command = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        "nice",
                                        "-n",
                                        "19",
                                        Programs.require("python3").toString(),
                                        "-B"),
                                Stream.of(arguments))
                        .toList())
                .directory(new File("examples/python"));
        command.environment().putAll(Map.of("CUBILETE_URL", replica.url(), "CUBILETE_TOKEN", token));
        long start = System.nanoTime();
        try {
            Programs.finish(command);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
