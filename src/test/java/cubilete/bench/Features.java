package cubilete.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.records.Claim;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.strategy.Solution;
import cubilete.oca.odds.Race;
import cubilete.oca.rules.OcaPreset;
import cubilete.platform.json.Json;
import cubilete.testing.Programs;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The largest of each other kind of work, one at a time. */
final class Features {

    private static final int UNCOUNTED = 2;
    private static final int ROUNDS = 5;

    private static final List<String> NAMES =
            IntStream.range(0, 1_000).mapToObj(number -> "P" + number).toList();

    private Features() {}

    static void solvers() throws Exception {
        time("Solving Generala", () -> () -> Solution.solve(GeneralaPreset.STANDARD.rules()));
        time("Solving classic Oca for two", () -> () -> Race.solve(OcaPreset.CLASSIC.board(), 2));
    }

    /** On a service that has no games yet. This client finishes every game. */
    static void sizeOfAGame(Service service) throws Exception {
        Moves.node("node/play.js", 4, 20, "generala keys", service.replica.port());
        service.vacuumAndCheckpoint();
        var perGame = "select (%s) / 1024.0 / count(*) from games";
        Table.row(
                "A game of Generala for two, on disk",
                service.figure(perGame.formatted("pg_total_relation_size('games') + pg_total_relation_size('events')")),
                "KB");
        Table.row(
                "Its kept answers, with a key on each move",
                service.figure(perGame.formatted("pg_total_relation_size('replies')")),
                "KB");
    }

    static void requests(Service service) throws Exception {
        var starter = new ProcessBuilder("python3", "examples/python/starter.py");
        starter.environment().put("CUBILETE_URL", service.replica.url());
        time("The starter's trial of 1,000 games", () -> () -> Programs.finish(starter));

        var club = service.found();
        service.post(club.path() + "/roster", Json.write(Map.of("names", NAMES)), club.token());
        time("Starting a round of 1,000 players", () -> {
            var setup = Json.write(Map.of("name", "Copa", "game", "generala", "tableSize", 4, "players", NAMES));
            var id = service.post(club.path() + "/tournaments", setup, club.token())
                    .get("id")
                    .asText();
            return () -> service.post(club.path() + "/tournaments/" + id + "/next", "", club.token());
        });
        var random = new Random(1);
        time("Importing 5,000 games of four", () -> {
            var games = Stream.generate(() -> game(random))
                    .limit(Claim.MOST_AT_ONCE)
                    .collect(joining(", "));
            return () -> service.post(club.path() + "/results", "{'results': [" + games + "]}", club.token());
        });
        largeClub(service);
    }

    private static void largeClub(Service service) throws Exception {
        var club = service.found();
        service.psql("club.sql", "club=" + club.id(), "members=100000");
        service.vacuumAndCheckpoint();
        service.post(club.path() + "/recount", "", club.token());
        service.vacuumAndCheckpoint();
        var standings = club.path() + "/standings?limit=100";
        var year = standings + "&from=" + LocalDate.now(ZoneOffset.UTC).minusDays(360);
        for (var read : List.of(
                Map.entry("A page of standings, of 100,000 members and a million results", standings),
                Map.entry("The same for 360 days, which are summed anew", year))) {
            time(
                    read.getKey(),
                    () -> () -> assertThat(Json.parse(Service.send(service.request(read.getValue())))
                                    .get("standings"))
                            .hasSize(100));
        }
    }

    private static String game(Random random) {
        return random.ints(0, NAMES.size())
                .distinct()
                .limit(4)
                .mapToObj(member -> "{'name': '" + NAMES.get(member) + "', 'total': " + random.nextInt(300) + "}")
                .collect(joining(
                        ", ",
                        "{'playedAt': '" + LocalDate.of(2022, 1, 1).plusDays(random.nextInt(1_000)) + "', 'players': [",
                        "]}"));
    }

    /** {@code prepare} gives the work that is timed. */
    private static void time(String what, Callable<Callable<?>> prepare) throws Exception {
        var millis = new ArrayList<Double>();
        while (millis.size() < UNCOUNTED + ROUNDS) {
            var work = prepare.call();
            long start = System.nanoTime();
            work.call();
            millis.add((System.nanoTime() - start) / 1e6);
        }
        Table.row(what, millis.subList(UNCOUNTED, millis.size()), "ms");
    }
}
