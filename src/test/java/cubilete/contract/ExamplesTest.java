package cubilete.contract;

import static cubilete.contract.GameScene.BEGUN;
import static cubilete.contract.GameScene.SCORED;
import static cubilete.contract.GameScene.SEATED_FINISHED;
import static cubilete.contract.GameScene.THROWN;
import static cubilete.contract.GameScene.WAITING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every request that the contract shows works when it is sent. */
@QuarkusTest
class ExamplesTest {

    @TestFactory
    Stream<DynamicTest> everyExampleWorks() {
        return Contract.operations().stream()
                .flatMap(operation -> operation.examples().stream()
                        .map(example ->
                                DynamicTest.dynamicTest(operation + " " + example, () -> works(operation, example))));
    }

    private static void works(Operation operation, JsonNode example) {
        var answer = scenes(operation)
                .map(scene -> send(operation, example, scene))
                .filter(exchange -> exchange.status() != 409)
                .findFirst()
                .orElseThrow(() -> new AssertionError("It is refused at every moment"));
        assertThat(answer.status()).as(answer::text).isBetween(200, 201);
        assertThat(answer.each("/replies", "code")).allMatch(String::isEmpty);
    }

    /** A new game; or, if that is the wrong moment for it, a later one or a lobby. */
    private static Stream<Scene> scenes(Operation operation) {
        if (operation.needsTournamentScene()) {
            return Stream.of(TournamentScene.EMPTY, TournamentScene.ENTERED);
        } else if (operation.needsTrial()) {
            return Stream.of(TrialScene.BEGUN);
        } else if (operation.needsClub()) {
            return Stream.of(ClubScene.BEGUN);
        }
        return operation.path().endsWith("/rematch")
                ? Stream.of(SEATED_FINISHED)
                : Stream.of(BEGUN, THROWN, WAITING, SCORED, SEATED_FINISHED);
    }

    private static Exchange send(Operation operation, JsonNode example, Scene scene) {
        var game = operation.needsGame() || operation.needsClub() || operation.needsTrial()
                ? scene.stage(operation.gameKind())
                : Staged.NOTHING;
        var request = new Request(operation, game);
        if (!game.tokens().isEmpty()) {
            // No organiser may ask for another's recovery code.
            request.token(
                    example.has("recovery") && !operation.isOperators()
                            ? game.tokens().get(1)
                            : game.keyTo(operation));
        }
        game.club().ifPresent(club -> request.member(club.member()));
        request.header("Accept", "application/json");
        return request.body(example).send(Api.local()).orElseThrow();
    }
}
