package cubilete.platform.limits;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Ordinary play beside {@link HeavyClients}, in the image's memory. docs/performance.md has the method. */
public final class HeavyBench {

    private static final int PLAYERS = 8;
    static final int MOVES_A_SECOND = 20;
    static final List<String> IMAGE = List.of(
            "-XX:MaxRAM=512m",
            "-XX:InitialRAMPercentage=50",
            "-XX:MaxRAMPercentage=50",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError");
    private static final List<String> BOXES = List.of(
            "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala");

    private HeavyBench() {}

    /** Takes the jar to measure, if it is not this build's, and then any further options for its JVM. */
    public static void main(String[] args) throws Exception {
        var database = TestDatabase.create();
        var jar = args.length > 0 ? Path.of(args[0]) : Replica.JAR;
        var environment = Caller.environment(database);
        environment.put("MALLOC_ARENA_MAX", "2");
        var options = Stream.concat(IMAGE.stream(), Stream.of(args).skip(1)).toList();
        try (var replica = Replica.launch(jar, environment, options).awaitReady()) {
            play(replica, "Warming up", 45, 80);
            // The first time, the JVM also compiles all that the heavy clients make it run.
            compare(replica, database);
            compare(replica, database);
            sumUp(replica);
        }
        System.exit(0);
    }

    static void sumUp(Replica replica) throws IOException {
        Files.readAllLines(Path.of("/proc/" + replica.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .forEach(peak -> System.out.println(
                        "Peak resident memory: " + Long.parseLong(peak.replaceAll("\\D", "")) / 1024 + " MB"));
        System.out.println("Errors in its log: "
                + replica.log().lines().filter(line -> line.contains("ERROR")).count());
    }

    private static void compare(Replica replica, DatabaseCredentials database) throws InterruptedException {
        var heavy = new HeavyClients(replica, database);
        play(replica, "Settling", 5, MOVES_A_SECOND);
        double quiet = play(replica, "Quiet", 20, MOVES_A_SECOND);
        try (heavy) {
            heavy.start();
            double loaded = play(replica, "Beside the heavy clients", 60, MOVES_A_SECOND);
            System.out.printf("The 99th percentile is %.1f times the quiet one%n", loaded / quiet);
        }
        heavy.statuses.forEach((what, statuses) -> System.out.printf("    %-32s %s%n", what, statuses));
    }

    /** Returns the 99th percentile of the moves, in milliseconds. Any answer but a success ends the run. */
    static double play(Replica replica, String title, int seconds, int rate) {
        var millis = Together.run(PLAYERS, each -> playAlone(Caller.stranger(replica), seconds * rate, rate)).stream()
                .flatMap(List::stream)
                .sorted()
                .toList();
        double p99 = millis.get(millis.size() * 99 / 100);
        System.out.printf(
                "%s: %,d moves, median %.1f ms, 99th percentile %.1f ms, slowest %.0f ms%n",
                title, millis.size(), millis.get(millis.size() / 2), p99, millis.get(millis.size() - 1));
        return p99;
    }

    /** A player waits for each answer, and thinks for a random while before the next move. */
    private static List<Double> playAlone(Caller player, int moves, int rate) {
        var millis = new ArrayList<Double>();
        var game = "";
        for (int move = 0; move < moves; move++) {
            int step = move % (3 * BOXES.size());
            game = step == 0 ? player.create("/generala", "{}") : game;
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(2_000_000_000L / rate));
            long start = System.nanoTime();
            if (step % 3 < 2) {
                player.require(game + "/roll", "");
            } else {
                player.require(game + "/score", "{\"box\": \"" + BOXES.get(step / 3) + "\"}");
            }
            millis.add((System.nanoTime() - start) / 1e6);
        }
        return millis;
    }
}
