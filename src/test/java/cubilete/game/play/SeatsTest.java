package cubilete.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SeatsTest {

    private Api api;
    private String game;
    private Api sara;
    private Api juan;

    @BeforeEach
    void seatTwo() {
        api = Api.local();
        var created = api.post("/oca", "{'players': ['Sara'], 'access': 'seats', 'lobby': true}")
                .expect(201);
        game = created.header("Location");
        sara = api.as(created.at("/tokens/Sara"));
        juan = api.as(api.post(game + "/players", "{'name': 'Juan'}").at("/tokens/Juan"));
    }

    @Test
    void theTokenSaysWhoActs() {
        sara.post(game + "/start").expect(200);
        juan.post(game + "/move").refused(409, "not-your-turn");
        assertThat(juan.commands(game, "move Juan").text()).isEqualTo("Juan: not your turn\n");
        assertThat(sara.post(game + "/move").at("/events/0/player")).isEqualTo("Sara");
        assertThat(sara.post(game + "/resign").at("/winners")).isEqualTo("['Juan']");
    }

    @Test
    void aFaultyBodyTellsAStrangerNothingAboutTheGame() {
        var nowhere = "/oca/" + UUID.randomUUID();
        assertThat(api.post(game + "/move", "{'dice': ")
                        .refused(400, "invalid-request")
                        .text())
                .isEqualTo(api.post(nowhere + "/move", "{'dice': ").text());
        // Its bounds are the game's own.
        api.post(game + "/move", "{'dice': [99, 99]}").refused(401, "token-required");
    }

    @Test
    void nobodyChoosesAnOutcome() {
        api.post(game + "/players", "{'name': 'Ana', 'position': 62}").refused(403, "dice-not-allowed");
        sara.commands(game, "add player Ana").refused(403, "not-allowed");
        sara.post(game + "/start");
        sara.post(game + "/move", "{'dice': [1, 1]}").refused(403, "dice-not-allowed");
        sara.commands(game, "move Sara 1, 1").refused(403, "dice-not-allowed");
        var solitaire = api.create("generala", "{'dicePolicy': 'server'}");
        api.post(solitaire + "/score", "{'box': 'full', 'points': 30}").refused(403, "dice-not-allowed");
    }

    @Test
    void theHostFreesSeatsAndIsFollowedByTheNextPerson() {
        api.post(game + "/players", "{'name': 'Ana'}");
        assertThat(sara.post(game + "/resign", "{'player': 'ana'}").each("/players", "name"))
                .containsExactly("Sara", "Juan");
        assertThat(sara.post(game + "/resign").at("/host")).isEqualTo("Juan");
        api.post(game + "/players", "{'name': 'Sara'}").expect(200);
        sara.post(game + "/resign").refused(401, "token-required");
        juan.post(game + "/start").expect(200);
    }

    @Test
    void aWaitingGameThatEveryoneHasLeftIsDeleted() {
        sara.post(game + "/players", "{'bot': 'easy'}").expect(200);
        sara.post(game + "/resign").expect(200);
        juan.post(game + "/resign").expect(200);
        api.get(game).refused(404, "game-not-found");
    }

    @Test
    void theHostCannotDeleteAGameThatTwoStillPlay() {
        sara.post(game + "/start");
        sara.delete(game).refused(403, "not-allowed", "still playing");
        juan.post(game + "/resign");
        sara.delete(game).expect(204);
    }

    @Test
    void aHostWhoResignsCannotDeleteTheGameThatAnotherPlaysOn() {
        sara.post(game + "/players", "{'bot': 'easy'}");
        sara.post(game + "/start");
        assertThat(sara.post(game + "/resign").at("/status")).isEqualTo("playing");
        sara.delete(game).refused(403, "not-allowed", "still playing");
    }

    @Test
    void aRematchKeepsPlayersSettingsAndTokensButNotTheSeed() {
        sara.post(game + "/start");
        juan.post(game + "/rematch").refused(409, "game-not-finished");
        var finished = juan.post(game + "/resign");
        var next = juan.post(game + "/rematch").expect(201);
        assertThat(next.json().has("tokens")).isFalse();
        assertThat(next.at("/host")).isEqualTo("Sara");
        assertThat(next.each("/players", "resigned")).containsExactly("false", "false");
        assertThat(next.at("/fairness/commitment")).isNotEqualTo(finished.at("/fairness/commitment"));
        assertThat(sara.post(game + "/rematch").expect(200).at("/id"))
                .isEqualTo(next.at("/id"))
                .isEqualTo(api.get(game).at("/rematchId"));
        sara.post(next.header("Location") + "/move").expect(200);
    }

    @Test
    void publicGamesAreListedNewestFirstWhileASeatIsFree() {
        var games = IntStream.range(0, 4)
                .mapToObj(each -> api.post("/generala", "{'players': ['Sara'], 'public': true, 'maxPlayers': 2}"))
                .toList();
        assertThat(games.get(0).at("/turnSeconds")).isEqualTo("120");
        api.post(games.get(2).header("Location") + "/players", "{'name': 'Juan'}");
        var first = api.get("/generala?limit=2");
        assertThat(first.each("/games", "id"))
                .containsExactly(games.get(3).at("/id"), games.get(1).at("/id"));
        assertThat(api.get("/generala?limit=1&cursor=" + first.at("/next")).each("/games", "id"))
                .containsExactly(games.get(0).at("/id"));
        assertThat(api.get("/oca?limit=100").each("/games", "id"))
                .doesNotContain(api.get(game).at("/id"));
        api.get("/generala?cursor=abc").refused(400, "invalid-request", "cursor");
    }

    @Test
    void anyPlayerStartsAPublicGameThatItsHostHasLetWait() {
        var created = Api.local().post("/oca", "{'players': ['Sara'], 'public': true}");
        var table = created.header("Location");
        assertThat(created.json().has("anyoneStartsAt")).isFalse();
        var joined = Api.local().post(table + "/players", "{'name': 'Juan'}");
        var guest = Api.local().as(joined.at("/tokens/Juan"));
        assertThat(Instant.parse(joined.at("/anyoneStartsAt")))
                .isBetween(Instant.now().plusSeconds(30), Instant.now().plusSeconds(60));
        guest.post(table + "/start").refused(403, "not-allowed");
        letWait(table);
        Api.local().post(table + "/start").refused(401, "token-required");
        guest.post(table + "/players", "{'bot': 'easy'}").refused(403, "not-allowed");
        assertThat(guest.post(table + "/start").expect(200).at("/status")).isEqualTo("playing");
    }

    @Test
    void aGameThatIsNotPublicWaitsForItsHostHoweverLong() {
        var created = Api.local().post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats', 'lobby': true}");
        letWait(created.header("Location"));
        Api.local()
                .as(created.at("/tokens/Juan"))
                .post(created.header("Location") + "/start")
                .refused(403, "not-allowed");
    }

    private static void letWait(String table) {
        Family.query(
                "update games set changed_at = changed_at - interval '61 seconds' where id = ?::uuid", Api.idOf(table));
    }
}
