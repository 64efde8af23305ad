package cubilete.platform.limits;

import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/** How late a stranger's clock and standings are beside each of the {@link Leftovers}. docs/performance.md has the method. */
public final class LeftoversBench {

    private final Path jar;

    private LeftoversBench(Path jar) {
        this.jar = jar;
    }

    /** Takes the jar to measure, if it is not this build's. */
    public static void main(String[] args) {
        var bench = new LeftoversBench(args.length > 0 ? Path.of(args[0]) : Replica.JAR);
        bench.beside("700 clubs with their own rules finish a game each", (heavy, database) -> {
            var finishes = Leftovers.finishes(heavy, 700);
            return () -> finishes.forEach(Runnable::run);
        });
        bench.beside("30 games are left to the computer", (heavy, database) -> {
            Leftovers.runaways(heavy, 30);
            return () -> Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(45));
        });
        bench.beside("50,000 turns end at once", (heavy, database) -> {
            Leftovers.sameDeadline(heavy, database, 50_000);
            return () -> awaitNone(database, "games where deadline < now() - interval '1 second'");
        });
        bench.beside("A member with 1,000 open games is erased", (heavy, database) -> {
            var club = Leftovers.withJuansGames(heavy, 1_000);
            return () -> {
                long millis = heavy.api()
                        .as(club.token())
                        .delete(club.path() + "/members/Juan")
                        .expect(204)
                        .response()
                        .time();
                var resigned = TestDatabase.execute(
                        database,
                        "select count(*) from games where topic = '" + club.id()
                                + "' and state like '%\"resigned\":true%'");
                System.out.printf("    answered after %d ms, with %s resigned%n", millis, resigned.get(0));
                awaitNone(database, "club_departures");
            };
        });
        System.exit(0);
    }

    /** {@code prepare} gives the work that is timed. Strangers come one after another for as long as it lasts. */
    private void beside(String title, BiFunction<Caller, DatabaseCredentials, Runnable> prepare) {
        System.out.println(title);
        var database = TestDatabase.create();
        try (var replica = Replica.launch(
                        jar, Caller.environment(database), List.of("-Xms256m", "-Xmx256m", "-XX:+UseSerialGC"))
                .awaitReady()) {
            Leftovers.standingsLag(Caller.stranger(replica));
            var work = prepare.apply(Caller.stranger(replica), database);
            long start = System.nanoTime();
            var done = CompletableFuture.supplyAsync(
                    () -> {
                        work.run();
                        return (System.nanoTime() - start) / 1e9;
                    },
                    task -> new Thread(task).start());
            var worst = Together.run(2, which -> {
                long most = 0;
                do {
                    var stranger = Caller.stranger(replica);
                    most = Math.max(
                            most,
                            (which == 0 ? Leftovers.clockLag(stranger, database) : Leftovers.standingsLag(stranger))
                                    .toMillis());
                } while (!done.isDone());
                return most;
            });
            System.out.printf(
                    "    %.1f s in all; at worst a clock was %d ms late, and standings %d ms%n",
                    done.join(), worst.get(0), worst.get(1));
        }
    }

    /** Gives up after three minutes. */
    private static void awaitNone(DatabaseCredentials database, String rows) {
        for (int waited = 0; waited < 360; waited++) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500));
            if (waited > 1
                    && TestDatabase.execute(database, "select 1 from " + rows + " limit 1")
                            .isEmpty()) {
                return;
            }
        }
        System.out.println("    not done after three minutes");
    }
}
