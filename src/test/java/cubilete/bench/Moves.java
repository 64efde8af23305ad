package cubilete.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Lists;
import cubilete.testing.Programs;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Stored moves a second, from clients who play whole games. */
final class Moves {

    static final int CLIENTS = 32;
    static final int SECONDS = 3;
    private static final int ROUNDS = 8;

    /** pgbench's sessions are new in each round, and slow until they have made their plans. */
    private static final int LEAD_IN = 2;

    /** Moves a second, and their 99th percentile in milliseconds. */
    record Rate(double perSecond, double p99) {

        /** From the last line that a client prints. */
        static Rate of(ProcessBuilder client) throws IOException, InterruptedException {
            var printed = Programs.finish(client.directory(Service.LOAD.toFile()));
            var last = printed.lines().reduce("", (earlier, line) -> line);
            assertThat(last).as(printed).matches("[1-9]\\d* [\\d.]+");
            var figures = last.split(" ", -1);
            return new Rate(Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
        }
    }

    enum Play {
        GENERALA("Generala", "generala"),
        OCA("Oca", "oca"),
        KEYS("Generala with keys", "generala keys"),
        CLUB_GENERALA("Generala in a club", "generala club"),
        CLUB_OCA("Oca in a club", "oca club"),
        TWO_REPLICAS("Generala on two replicas in turn", "generala"),
        SOLO("Oca alone on the basic board", "solo");

        final String title;
        private final String words;

        Play(String title, String words) {
            this.title = title;
            this.words = words;
        }

        /** It returns once a club has counted what was played, so that no run pays for the one before. */
        Rate on(Service service, int clients, int seconds) throws IOException, InterruptedException {
            int port = service.replica.port();
            if (this == SOLO) {
                return node("node/play.js", clients, seconds, words, port);
            } else if (this == TWO_REPLICAS) {
                return node(
                        "node/play.js",
                        clients,
                        seconds,
                        words,
                        port,
                        service.second().port());
            }
            var rate = wrk(service, clients, seconds);
            await().atMost(Duration.ofMinutes(1))
                    .pollDelay(Duration.ZERO)
                    .until(() -> service.figure("select count(*) from game_outbox") == 0);
            return rate;
        }

        Rate wrk(Service service, int clients, int seconds) throws IOException, InterruptedException {
            var command = "wrk -t2 -c%s -d%s --timeout 10 -s play.lua %s -- %s"
                    .formatted(clients, seconds, service.replica.url(), words);
            var wrk = new ProcessBuilder(command.split(" "));
            wrk.environment().put("CLUB_FILE", service.clubFile.toString());
            return Rate.of(wrk);
        }
    }

    private Moves() {}

    static Rate node(Object... words) throws IOException, InterruptedException {
        return Rate.of(new ProcessBuilder(
                Stream.concat(Stream.of("node"), Stream.of(words).map(String::valueOf))
                        .toList()));
    }

    /** Few clients at first: the JIT needs a core. A second replica gets only one kind of play, and so more of that. */
    static void warmUp(Service service, List<Play> plays) throws IOException, InterruptedException {
        for (int clients : List.of(2, 4, 8, CLIENTS)) {
            for (var play : plays) {
                play.on(service, clients, play == Play.TWO_REPLICAS || service.isOnCitus() ? 12 : 5);
            }
        }
    }

    static void besidePgbench(Service service, String where, List<Play> plays) throws Exception {
        service.psql("baseline.sql");
        if (service.isOnCitus()) {
            TestDatabase.execute(service.database, """
                    select create_distributed_table('baseline_games', 'id');
                    select create_distributed_table('baseline_events', 'game_id')""");
        }
        service.vacuumAndCheckpoint();
        var runs = new ArrayList<Callable<Rate>>();
        plays.forEach(play -> runs.add(() -> play.on(service, CLIENTS, SECONDS)));
        runs.add(runs.size() / 2, () -> pgbench(service));
        var rates = inTurn(runs);
        var pgbench = rates.remove(plays.size() / 2);
        for (int at = 0; at < plays.size(); at++) {
            print(plays.get(at).title + where, rates.get(at), pgbench, "pgbench");
        }
    }

    static void besideAnother(Service own, Service other, String name, List<Play> plays) throws Exception {
        for (var service : List.of(own, other)) {
            warmUp(service, plays);
        }
        Table.begin();
        for (var play : plays) {
            own.vacuumAndCheckpoint();
            other.vacuumAndCheckpoint();
            var rates = inTurn(List.of(() -> play.on(own, CLIENTS, SECONDS), () -> play.on(other, CLIENTS, SECONDS)));
            print(play.title, rates.get(0), rates.get(1), name);
        }
    }

    /** Each run's rounds, after one that does not count. Every other goes backwards, so that a drift in the machine's speed favours none. */
    static List<List<Rate>> inTurn(List<Callable<Rate>> runs) throws Exception {
        var rates = new ArrayList<List<Rate>>();
        for (var run : runs) {
            run.call();
            rates.add(new ArrayList<>());
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int place = 0; place < runs.size(); place++) {
                int at = round % 2 == 0 ? place : runs.size() - 1 - place;
                rates.get(at).add(runs.get(at).call());
            }
        }
        return rates;
    }

    static void print(String what, List<Rate> rounds, List<Rate> yardstick, String name) {
        Table.row(
                what,
                Lists.transform(rounds, Rate::perSecond),
                "moves a second, 99% within " + Table.number(Table.median(Lists.transform(rounds, Rate::p99))) + " ms",
                Lists.transform(yardstick, Rate::perSecond),
                name);
    }

    private static Rate pgbench(Service service) throws IOException, InterruptedException {
        // It may end before it reports its last second.
        var printed = service.run(
                "pgbench", "move.sql", "-n", "-Mprepared", "-c" + CLIENTS, "-j2", "-P1", "-T" + (LEAD_IN + SECONDS));
        double perSecond = Pattern.compile("progress: .*?, ([\\d.]+) tps")
                .matcher(printed)
                .results()
                .skip(LEAD_IN)
                .mapToDouble(second -> Double.parseDouble(second.group(1)))
                .average()
                .orElseThrow();
        return new Rate(perSecond, Double.NaN);
    }
}
