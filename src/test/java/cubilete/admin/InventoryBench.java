package cubilete.admin;

import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.WithDatabase;
import java.util.List;
import java.util.stream.Stream;

/** How long the operator's lists take with a million games. docs/performance.md has the method. */
public final class InventoryBench {

    private static final int SAMPLES = 20;

    /** One in a hundred is still being played, and they are 30 seconds apart. */
    private static final String COPY = """
            with copies as (
                insert into games (id, kind, version, seed, rules, state, listed, created_at, changed_at, closes_at)
                select gen_random_uuid(), kind, version, seed, rules, state, false, at, at, case when n %% 100 > 0 then at end
                from games, generate_series(1, 1000000) n, lateral (select now() - (1000000 - n) * interval '30 seconds' as at) time
                where id = '%s' returning id)
            insert into events select id, seq, request, body from copies, events where game_id = '%<s'""";

    private InventoryBench() {}

    public static void main(String[] args) throws Exception {
        var database = TestDatabase.create();
        var environment = Replica.environment(database);
        environment.put("CUBILETE_ADMIN_TOKEN", WithDatabase.ADMIN_TOKEN);
        try (var replica = Replica.withImagesHeap(environment)) {
            var game =
                    replica.api().post("/oca", "{'players': ['Sara', 'Juan']}").at("/id");
            try (var connection = database.connect();
                    var statement = connection.createStatement()) {
                connection.setNetworkTimeout(Runnable::run, 0);
                statement.execute(COPY.formatted(game));
                statement.execute("vacuum analyze");
            }
            // The gauges are read every ten seconds.
            Thread.sleep(11_000);
            var operator = replica.api().as(WithDatabase.ADMIN_TOKEN);
            for (var query : List.of(
                    "",
                    "status=playing",
                    "idleFor=180d",
                    "status=playing&idleFor=180d",
                    "status=waiting",
                    "game=generala")) {
                var pages = Stream.generate(() ->
                                operator.get("/admin/games?limit=100&" + query).expect(200))
                        .limit(SAMPLES)
                        .toList();
                var millis = pages.stream()
                        .map(page -> page.response().time())
                        .sorted()
                        .toList();
                System.out.printf(
                        "?%s: %d games, median %d ms, slowest %d ms%n",
                        query,
                        pages.get(0).json().get("games").size(),
                        millis.get(SAMPLES / 2),
                        millis.get(SAMPLES - 1));
            }
            for (var status : List.of("playing", "finished")) {
                System.out.printf(
                        "%s, by the gauge: %.0f%n",
                        status, replica.metric("cubilete_games{game=\"oca\",status=\"" + status));
            }
        }
        System.exit(0);
    }
}
