package cubilete.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RetriesTest {

    private static final String SEATS = "{'players': ['Sara'], 'access': 'seats', 'lobby': true}";

    private Api api;
    private Api keyed;

    @BeforeEach
    void connect() {
        api = Api.local();
        keyed = api.with("Idempotency-Key", UUID.randomUUID().toString());
    }

    @Test
    void aThrowWhoseAnswerWasLostIsNotThrownAgain() {
        var game = api.create("generala", "{}");
        var first = keyed.with("If-Match", "\"3\"").post(game + "/roll").expect(200);
        api.post(game + "/score", "{'box': 'ones'}");
        var again = keyed.with("If-Match", "\"3\"").post(game + "/roll").expect(200);
        assertThat(again.text()).isEqualTo(first.text());
        assertThat(again.header("ETag")).isEqualTo("\"4\"");
        assertThat(api.get(game).at("/version")).isEqualTo("5");
    }

    @Test
    void aRepeatThatWouldBeALegalMoveIsNotPlayed() {
        var game = api.create("generala", "{}");
        assertThat(keyed.post(game + "/roll").text())
                .isEqualTo(keyed.post(game + "/roll").text());
        assertThat(api.get(game).at("/version")).isEqualTo("4");
    }

    @Test
    void aKeptAnswerTakesAFractionOfItsSize() {
        var game = api.create("generala", "{'players': ['Sara', 'Juan'], 'seed': 'small'}");
        var answer = keyed.post(game + "/roll").expect(200).text();

        var sizes = Family.query("select length(answer) from replies where subject_id = ?::uuid", Api.idOf(game));
        assertThat(Integer.parseInt(sizes.get(0))).isLessThan(answer.length() / 6);
    }

    @Test
    void aKeyServesOneRequestOfOneGame() {
        var game = api.create("generala", "{}");
        keyed.post(game + "/score", "{'box': 'ones'}").refused(409, "roll-first");
        keyed.post(game + "/roll").expect(200);
        keyed.post(game + "/roll", "{'holdPositions': [0]}").refused(422, "idempotency-key-reused");
        keyed.post(game + "/resign").refused(422, "idempotency-key-reused");
        keyed.post(api.create("generala", "{}") + "/resign").expect(200);
    }

    @Test
    void creatingAndJoiningGiveTheirTokensAgainOnlyForASecretKey() {
        api.with("Idempotency-Key", "short").post("/oca", SEATS).refused(400, "invalid-request", "16");
        var created = keyed.post("/oca", SEATS).expect(201);
        var again = keyed.post("/oca", SEATS).expect(201);
        assertThat(again.text()).isEqualTo(created.text());
        assertThat(again.header("Location")).isEqualTo(created.header("Location"));
        keyed.post("/generala", SEATS).refused(422, "idempotency-key-reused");
        var joiner = api.with("Idempotency-Key", UUID.randomUUID().toString());
        var players = created.header("Location") + "/players";
        assertThat(joiner.post(players, "{'name': 'Juan'}").at("/tokens/Juan"))
                .isNotEmpty()
                .isEqualTo(joiner.post(players, "{'name': 'Juan'}").at("/tokens/Juan"));
    }

    @Test
    void aKeyBelongsToItsToken() {
        var created = api.post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats'}");
        var move = created.header("Location") + "/move";
        keyed.as(created.at("/tokens/Sara")).post(move).expect(200);
        keyed.post(move).refused(401, "token-required");
        assertThat(keyed.as(created.at("/tokens/Juan")).post(move).at("/events/0/player"))
                .isEqualTo("Juan");
    }

    @Test
    void anEndedTokenIsRefusedBeforeItsKeyIsFoundToBeUsed() {
        var game = api.create("oca", SEATS);
        var juan = keyed.as(api.post(game + "/players", "{'name': 'Juan'}").at("/tokens/Juan"));
        juan.post(game + "/resign").expect(200);
        juan.post(game + "/start").refused(401, "token-required");
    }

    @Test
    void leavingCanBeRetriedThoughItEndsTheToken() {
        var game = api.create("oca", SEATS);
        var juan = keyed.as(api.post(game + "/players", "{'name': 'Juan'}").at("/tokens/Juan"));
        assertThat(juan.post(game + "/resign").expect(200).text())
                .isEqualTo(juan.post(game + "/resign").text());
    }

    @Test
    void aScriptThatChangedNothingIsStillAnsweredAsAtFirst() {
        var game = api.create("oca", "{}");
        keyed.commands(game, "move Ana 1, 1").expect(200);
        api.commands(game, "add player Ana");
        assertThat(keyed.commands(game, "move Ana 1, 1").text()).isEqualTo("Ana: unknown player\n");
    }

    @Test
    void deletingAGameDeletesItsAnswers() {
        var game = keyed.create("oca", "{}");
        api.delete(game);
        assertThat(keyed.create("oca", "{}")).isNotEqualTo(game);
    }
}
