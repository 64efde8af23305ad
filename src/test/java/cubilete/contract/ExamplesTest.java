package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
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

    /** On a new game; or, if that is the wrong moment for it, at a later one or in a lobby. */
    private static void works(Operation operation, JsonNode example) {
        var answer = Stream.of(Scene.BEGUN, Scene.THROWN, Scene.WAITING, Scene.SCORED, Scene.SEATED_FINISHED)
                .filter(scene ->
                        scene == Scene.SEATED_FINISHED || !operation.path().endsWith("/rematch"))
                .map(scene -> send(operation, example, scene))
                .filter(exchange -> exchange.status() != 409)
                .findFirst()
                .orElseThrow(() -> new AssertionError("It is refused at every moment"));
        assertThat(answer.status()).as(answer::text).isBetween(200, 201);
        assertThat(answer.each("/replies", "code")).allMatch(String::isEmpty);
    }

    private static Exchange send(Operation operation, JsonNode example, Scene scene) {
        var game = operation.needsGame() ? scene.stage(operation.kind()) : new Scene.Staged("", List.of());
        var request = new Request(operation, game.id());
        game.tokens().stream().findFirst().ifPresent(token -> request.header("Authorization", "Bearer " + token));
        request.header("Accept", "application/json");
        return request.body(example).send(Api.local()).orElseThrow();
    }
}
