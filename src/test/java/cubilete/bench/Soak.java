package cubilete.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import cubilete.ops.Cluster;
import cubilete.testing.Receiver;
import cubilete.testing.Replica;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Plays without a break on one replica, and prints each minute what must not grow. */
final class Soak {

    private static final List<Moves.Play> PLAYS =
            List.of(Moves.Play.KEYS, Moves.Play.OCA, Moves.Play.CLUB_GENERALA, Moves.Play.CLUB_OCA);

    private static final List<String> QUERIES = List.of(
            "select count(*) from pg_stat_activity where backend_type = 'client backend'",
            "select count(*) from game_outbox",
            "select pg_total_relation_size('game_outbox') / 1048576",
            "select logged_seq - delivered_seq from club_webhooks");

    private Soak() {}

    static void run(Cluster postgres, int minutes) throws Exception {
        try (var receiver = new Receiver();
                var service = Service.on(postgres, Replica.JAR, Map.of("CUBILETE_WEBHOOK_URLS", receiver.url()))) {
            service.post(
                    service.club.path() + "/webhooks",
                    "{'url': '" + receiver.url() + "', 'types': ['gameFinished']}",
                    service.club.token());
            Table.print(
                    "Minute | Moves a second | Resident MB | Heap MB | Files | Threads",
                    "Sessions | Reports waiting | Outbox MB | Webhook behind by");
            for (int minute = 1; minute <= minutes; minute++) {
                var own = DoubleStream.of(
                        minute,
                        playAMinute(service),
                        service.status("VmRSS") / 1024.0,
                        service.liveHeap() / 1048576.0,
                        new File("/proc/" + service.replica.pid() + "/fd").list().length,
                        (double) service.status("Threads"));
                Table.print(DoubleStream.concat(own, QUERIES.stream().mapToDouble(service::figure))
                        .mapToObj(figure -> String.valueOf(Math.round(figure)))
                        .toArray(String[]::new));
            }
            assertThat(service.replica.log()).doesNotContain("WARN");
        }
    }

    /** Gives the moves a second. The stream is new each time, so that what a closed one leaves behind would add up. */
    private static double playAMinute(Service service) {
        long last = (long) service.figure("select last_seq from clubs");
        try (var stream = new Watch(service.replica.url() + service.club.path() + "/stream?after=" + last)) {
            var rates = Together.run(
                    PLAYS.size(),
                    each -> assertDoesNotThrow(() -> PLAYS.get(each).wrk(service, Moves.CLIENTS / PLAYS.size(), 60)));
            stream.awaitEvents(1);
            return rates.stream().mapToDouble(Moves.Rate::perSecond).sum();
        }
    }
}
