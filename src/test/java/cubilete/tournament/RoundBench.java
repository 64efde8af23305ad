package cubilete.tournament;

import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.util.List;
import java.util.stream.IntStream;

/** How long the largest rounds take to start, with the image's memory. docs/performance.md has the method. */
public final class RoundBench {

    private static final int ROUNDS = 3;

    private RoundBench() {}

    public static void main(String[] args) throws Exception {
        var players = IntStream.range(0, Format.MAX_PLAYERS)
                .mapToObj(number -> "P" + number)
                .toList();
        for (var fields : List.of("'game': 'generala', 'tableSize': 4", "'game': 'oca', 'tableSize': 2")) {
            try (var replica = Replica.withImagesHeap(Replica.environment(TestDatabase.create()))) {
                var club = new Family(replica.api(), "{}");
                club.as("Sara")
                        .post(club.path + "/roster", "{'names': " + Json.write(players) + "}")
                        .expect(200);
                var night = new Night(club, fields + ", 'rounds': " + ROUNDS, players);
                for (int round = 1; round <= ROUNDS; round++) {
                    var started = night.sara.post(night.path + "/next").expect(200);
                    System.out.printf(
                            "%s, round %d: %d ms%n",
                            fields, round, started.response().time());
                    night.lastTables(started).forEach(table -> resign(night, table));
                }
            }
        }
        System.exit(0);
    }

    private static void resign(Night night, Night.Table table) {
        table.players().stream()
                .skip(1)
                .forEach(player -> night.sara
                        .post(table.game() + "/resign", "{'player': '" + player + "'}")
                        .expect(200));
    }
}
