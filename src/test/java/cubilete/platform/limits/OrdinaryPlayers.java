package cubilete.platform.limits;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** For the benchmark: eight people who play under the default limits. */
public final class OrdinaryPlayers {

    private static final int PLAYERS = 8;
    private static final int MOVES_A_SECOND = 20;
    private static final int ROUNDS = 3;
    private static final List<String> BOXES = List.of(
            "ones", "twos", "threes", "fours", "fives", "sixes", "doble", "escalera", "full", "poker", "generala");

    private OrdinaryPlayers() {}

    /** The 99th percentile of their moves in each round, in milliseconds: first alone, then beside {@link HeavyClients}. */
    public static List<List<Double>> aloneAndBesideHeavyClients(DatabaseCredentials database, List<String> jvmOptions)
            throws InterruptedException {
        var alone = new ArrayList<Double>();
        var beside = new ArrayList<Double>();
        try (var replica =
                Replica.launch(Caller.environment(database), jvmOptions).awaitReady()) {
            play(replica, 25, 80);
            while (alone.size() < ROUNDS) {
                alone.add(play(replica, 5, MOVES_A_SECOND));
            }
            try (var heavy = new HeavyClients(replica, database)) {
                heavy.start();
                // At first the JVM also compiles all that they make it run.
                play(replica, 20, MOVES_A_SECOND);
                while (beside.size() < ROUNDS) {
                    beside.add(play(replica, 10, MOVES_A_SECOND));
                }
            }
        }
        return List.of(alone, beside);
    }

    /** Returns the 99th percentile. Any answer but a success ends the run. */
    private static double play(Replica replica, int seconds, int rate) {
        var millis = Together.run(PLAYERS, each -> playAlone(Caller.stranger(replica), seconds * rate, rate)).stream()
                .flatMap(List::stream)
                .sorted()
                .toList();
        return millis.get(millis.size() * 99 / 100);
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
