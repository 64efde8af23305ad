package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NullBodyTest {

    @Test
    void theNullThatGeneratedClientsSendIsNoBody() {
        var api = Api.local().loosely();
        var game = api.post("/generala", "null").expect(201).header("Location");
        assertThat(api.post(game + "/roll", "null").expect(200).at("/turn/rollsLeft"))
                .isEqualTo("2");
        api.post(game + "/score", "null").refused(400, "invalid-request", "box is missing");
    }
}
