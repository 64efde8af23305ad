package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.contract.Scene.Staged;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Slow;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Sends valid and nearly valid requests, made from the contract, to every operation on games in every state. For a
 * longer search: {@code mvn test -Dtest=FuzzTest -Dfuzz.seed=2 -Dfuzz.rounds=20}.
 */
@Slow
@QuarkusTest
class FuzzTest {

    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1);
    private static final Staged NO_GAME = new Staged(new UUID(0, 0).toString(), List.of());

    /** All that is stored of one game, and how many games there are. */
    private static final String STORED = """
            with game as (select ?::uuid as id)
            select concat_ws(' ',
                (select count(*) from games),
                (select count(*) from events where game_id = game.id),
                (select count(*) from replies where game_id = game.id),
                (select games::text from games where id = game.id))
            from game""";

    /** Games that no request has changed, by kind and scene. Staging a new one for each would take most of the time. */
    private final Map<String, Staged> untouched = new HashMap<>();

    @Inject
    DataSource database;

    @TestFactory
    Stream<DynamicTest> everyOperationKeepsToTheContract() {
        return Contract.operations().stream()
                .map(operation -> DynamicTest.dynamicTest(operation.toString(), () -> new Trial(operation).run()));
    }

    private String stored(Staged game) {
        try (var connection = database.getConnection();
                var statement = connection.prepareStatement(STORED)) {
            statement.setString(1, game.id());
            var row = statement.executeQuery();
            row.next();
            return row.getString(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The requests to one operation. */
    private final class Trial {
        private final Operation operation;
        private final Samples samples;
        private boolean succeeded;

        Trial(Operation operation) {
            this.operation = operation;
            samples = new Samples(new Random(SEED + operation.toString().hashCode()));
        }

        void run() {
            for (int round = 0; round < ROUNDS; round++) {
                for (var scene : Scene.values()) {
                    send(scene, Api.local(), requests(scene).valid());
                    sendNearlyValid(scene);
                    if (!succeeded) {
                        send(scene, Api.local(), requests(scene).plain());
                    }
                }
            }
            assertThat(succeeded).as("some request was accepted").isTrue();
        }

        private void sendNearlyValid(Scene scene) {
            var api = Api.local().loosely();
            var broken = requests(scene).broken();
            if (broken.isEmpty() || samples.oneIn(2)) {
                send(scene, api, requests(scene).odd());
            } else {
                assertThat(send(scene, api, broken.get()))
                        .as("%s in %s breaks the contract", broken.get(), scene)
                        .isBetween(400, 499);
            }
        }

        private Requests requests(Scene scene) {
            var game = operation.needsGame()
                    ? untouched.computeIfAbsent(operation.kind() + scene, key -> scene.stage(operation.kind()))
                    : NO_GAME;
            return new Requests(operation, game, samples);
        }

        /** Returns the status. */
        private int send(Scene scene, Api api, Request request) {
            var game = requests(scene).game();
            var before = stored(game);
            var answer = request.send(api);
            int status = answer.map(Exchange::status).orElse(200);
            var after = stored(game);
            if (!after.equals(before)) {
                untouched.remove(operation.kind() + scene);
            }
            var what = request + " in " + scene + " gave " + status;
            assertThat(status).as(what).isLessThan(500);
            if (status >= 400 || operation.method().equals("GET")) {
                assertThat(after).as(what).isEqualTo(before);
            }
            if (status >= 400) {
                var code = answer.orElseThrow().at("/code");
                assertThat(Contract.words(operation.response(status))).as(what).contains(code);
                answer.orElseThrow().refused(status, code);
            }
            succeeded |= status < 300;
            return status;
        }
    }
}
