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

    @Test
    void soItIsInAClub() {
        var staged = ClubScene.BEGUN.stage("generala");
        var club = "/clubs/" + staged.clubId();
        var sara = Api.local().loosely().as(staged.tokens().get(0));
        assertThat(sara.post(club + "/seek", "null").expect(200).at("/game")).isEqualTo("generala");
        assertThat(sara.post(club + "/members/Juan/codes", "null").expect(200).at("/code"))
                .isNotEmpty();
        assertThat(sara.patch(club, "null").expect(200).at("/name")).isEqualTo("Los Pérez");
        sara.post(club + "/members", "null").refused(400, "invalid-request", "name is missing");
    }
}
