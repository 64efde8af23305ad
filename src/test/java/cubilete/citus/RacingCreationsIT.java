package cubilete.citus;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import cubilete.testing.StoredGames;
import cubilete.testing.TestCitus;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A creation's key and its game are in different shards, so no one index can refuse a twin. */
class RacingCreationsIT {

    @Test
    void creationsThatRaceUnderOneKeyGiveOneGame() {
        TestCitus.require();
        var database = TestDatabase.create();
        try (var first = Replica.on(database);
                var second = Replica.on(database)) {
            var apis = List.of(first.api(), second.api());
            var games = new ArrayList<String>();
            for (int race = 0; race < 20; race++) {
                var key = UUID.randomUUID().toString();
                var answers = Together.run(
                        8,
                        each -> apis.get(each % 2)
                                .with("Idempotency-Key", key)
                                .post("/generala", "{'players': ['Sara']}")
                                .expect(201));
                assertThat(answers.stream().map(Exchange::json).distinct()).hasSize(1);
                games.add(answers.get(0).header("Location"));
            }
            assertThat(StoredGames.audit(database)).containsOnlyKeys(games);
        }
    }
}
