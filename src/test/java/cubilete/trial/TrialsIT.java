package cubilete.trial;

import static cubilete.trial.Program.HASTY;
import static cubilete.trial.Program.SIXES;
import static cubilete.trial.Program.pathOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import io.restassured.RestAssured;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Trials on the packaged service. */
class TrialsIT {
    private static final String SETUP = "{'games': 20, 'seed': 'shared', 'rules': {'rounds': 3}}";

    @Test
    void anyReplicaTakesTheNextStepAlsoAfterTheOtherIsKilled() {
        var database = TestDatabase.create();
        try (var one = Replica.on(database);
                var other = Replica.on(database)) {
            var apis = List.of(one.api(), other.api());
            var trial = one.api().post("/generala/trials", SETUP).expect(201);
            for (int step = 1; step <= 4; step++) {
                trial = SIXES.playStep(apis.get(step % 2), trial);
            }
            var last = SIXES.playStep(one.api(), trial);
            assertRacesHaveOneWinner(apis);
            one.kill();

            assertThat(SIXES.playStep(other.api(), trial).text()).isEqualTo(last.text());
            assertThat(SIXES.finish(other.api(), last).at("/report"))
                    .isEqualTo(SIXES.play(other.api(), SETUP).at("/report"));
        }
    }

    /** Different last steps of a club's trial reach both replicas at once. */
    private static void assertRacesHaveOneWinner(List<Api> apis) {
        var club = new Family(apis.get(0), "{'generala': {'rounds': 1}}");
        for (int race = 1; race <= 5; race++) {
            var trial = club.as("Sara")
                    .post("/generala/trials", "{'club': '" + club.id + "'}")
                    .expect(201);
            var steps = Stream.of("ones", "twos", "full", "poker")
                    .map(box -> ((Program) any -> Map.of("box", box)).step(trial))
                    .toList();

            var answers = Together.run(
                    4,
                    each -> apis.get(each % 2)
                            .as(club.tokens.get("Sara"))
                            .post(pathOf(trial) + "/moves", steps.get(each)));

            assertThat(answers).map(Exchange::status).containsExactlyInAnyOrder(200, 412, 412, 412);
            var stored = apis.get(1).get(pathOf(trial));
            assertThat(answers).map(Exchange::text).contains(stored.text());
            assertThat(apis.get(1).get(club.path + "/trials").at("/standings/0/skill"))
                    .isEqualTo(stored.at("/report/skill"));
        }
    }

    @Test
    void outsideAClubItNeedsAKeyWhereAGameDoes() {
        var settings = Map.of("CUBILETE_CREATION", "keys", "CUBILETE_API_KEYS", "school:0123456789abcdef:100");
        try (var replica = Replica.on(TestDatabase.create(), settings)) {
            var keyed = replica.api().with("X-API-Key", "0123456789abcdef");
            var club = new Family(keyed, Family.SHORT);

            replica.api().post("/generala/trials", SETUP).refused(401, "api-key-required", "trial");
            var once = UUID.randomUUID().toString();
            HASTY.finish(
                    replica.api(),
                    keyed.with("Idempotency-Key", once)
                            .post("/generala/trials", SETUP)
                            .expect(201));
            replica.api()
                    .with("Idempotency-Key", once)
                    .post("/generala/trials", "{}")
                    .refused(401, "api-key-required");
            HASTY.play(replica.api().as(club.tokens.get("Sara")), "{'club': '" + club.id + "'}");
        }
    }

    @Test
    void whoHasUsedUpTheirAllowanceIsToldToWaitAndCanStillPlayGames() {
        try (var replica = Replica.withDefaultLimits(Replica.environment(TestDatabase.create()))) {
            var api = replica.api();
            var trial = api.post("/generala/trials", "{'games': 1000}").expect(201);
            for (int step = 0; step < 32; step++) {
                trial = SIXES.playStep(api, trial);
            }
            var url = replica.url() + pathOf(trial);

            await().atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> {
                        var answer = RestAssured.get(url);
                        return answer.statusCode() == 429 && answer.asString().contains("long requests");
                    });

            api.post(api.create("generala", "{}") + "/roll").expect(200);
        }
    }
}
