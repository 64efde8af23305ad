package cubilete.platform.limits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.club.records.Claim;
import cubilete.platform.json.Json;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results going into a club and coming out of it, with the image's memory. docs/performance.md has the method. */
public final class RecordsBench {

    private static final int MEMBERS = 200;
    private static final int REQUESTS = 20;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private RecordsBench() {}

    public static void main(String[] args) throws Exception {
        var environment = Replica.environment(TestDatabase.create());
        environment.put("MALLOC_ARENA_MAX", "2");
        try (var replica = Replica.launch(environment, HeavyBench.IMAGE).awaitReady()) {
            var names = IntStream.range(0, MEMBERS)
                    .mapToObj(number -> "Player " + number)
                    .toArray(String[]::new);
            var club = new Family(replica.api(), "{}", names);
            var random = new Random(1);
            var seconds = new ArrayList<Double>();
            for (int request = 0; request < REQUESTS; request++) {
                seconds.add(send(club, "text/csv", sheet(names, random)));
            }
            System.out.printf(
                    "5,000 games of four from a family's sheet: %.2f s in a JVM that has just started, then %.2f to %.2f s%n",
                    seconds.remove(0), Collections.min(seconds), Collections.max(seconds));

            long start = System.nanoTime();
            var backup = HTTP.send(
                            HttpRequest.newBuilder(URI.create(replica.url() + club.path + "/results"))
                                    .header("Accept", "text/csv")
                                    .build(),
                            BodyHandlers.ofString())
                    .body();
            System.out.printf(
                    "100,000 games as CSV: %.2f s for %,d rows in %,d bytes%n",
                    (System.nanoTime() - start) / 1e9, backup.lines().count() - 1, backup.length());

            var other = new Family(replica.api(), "{}", names);
            var part = backup.lines().limit(1 + 4L * Claim.MOST_AT_ONCE).collect(joining("\n"));
            System.out.printf(
                    "5,000 of those into another club: %.2f s, and again %.2f s%n",
                    send(other, "text/csv", part), send(other, "text/csv", part));
            System.out.printf(
                    "5,000 games of four as JSON: %.2f s%n", send(other, "application/json", json(names, random)));
            Files.readAllLines(Path.of("/proc/" + replica.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .forEach(line -> System.out.println("Peak resident memory:" + line.substring("VmHWM:".length())));
        }
        System.exit(0);
    }

    private static String sheet(String[] names, Random random) {
        var sheet = new StringBuilder("date," + String.join(",", names));
        for (int game = 0; game < Claim.MOST_AT_ONCE; game++) {
            var cells = new String[MEMBERS];
            Arrays.fill(cells, "");
            random.ints(0, MEMBERS)
                    .distinct()
                    .limit(4)
                    .forEach(member -> cells[member] = String.valueOf(random.nextInt(300)));
            sheet.append('\n').append(day(random)).append(',').append(String.join(",", cells));
        }
        return sheet.toString();
    }

    private static String json(String[] names, Random random) {
        return Json.write(Map.of(
                "results",
                Stream.generate(() -> Map.of(
                                "playedAt",
                                day(random),
                                "players",
                                random.ints(0, MEMBERS)
                                        .distinct()
                                        .limit(4)
                                        .mapToObj(member -> Map.of("name", names[member], "total", random.nextInt(300)))
                                        .toList()))
                        .limit(Claim.MOST_AT_ONCE)
                        .toList()));
    }

    private static String day(Random random) {
        return LocalDate.of(2022, 1, 1).plusDays(random.nextInt(3 * 365)).toString();
    }

    /** Returns its seconds. */
    private static double send(Family club, String type, String body) throws IOException, InterruptedException {
        long start = System.nanoTime();
        var answer = HTTP.send(
                HttpRequest.newBuilder(URI.create(club.api.url() + club.path + "/results"))
                        .headers("Authorization", "Bearer " + club.tokens.get("Sara"), "Content-Type", type)
                        .POST(BodyPublishers.ofString(body))
                        .build(),
                BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return (System.nanoTime() - start) / 1e9;
    }
}
