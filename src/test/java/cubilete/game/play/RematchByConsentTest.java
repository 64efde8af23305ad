package cubilete.game.play;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RematchByConsentTest {

    private Api sara;
    private Api juan;
    private Api ana;
    private String old;

    @BeforeEach
    void finishAGame() {
        var created =
                Api.local().post("/oca", "{'players': ['Sara', 'Juan', 'Ana'], 'bots': ['easy'], 'access': 'seats'}");
        old = created.header("Location");
        sara = Api.local().as(created.at("/tokens/Sara"));
        juan = Api.local().as(created.at("/tokens/Juan"));
        ana = Api.local().as(created.at("/tokens/Ana"));
        List.of(ana, juan, sara).forEach(player -> player.post(old + "/resign").expect(200));
    }

    private String juanAsks() {
        return juan.post(old + "/rematch", "{'lobby': true}").expect(201).header("Location");
    }

    @Test
    void itWaitsWithTheAskerAsHostAndStartsWhenAllHaveAccepted() {
        var next = juanAsks();
        var waiting = sara.get(next);
        assertThat(List.of(waiting.at("/status"), waiting.at("/host"), waiting.at("/invited")))
                .containsExactly("waiting", "Juan", "['Sara','Ana']");
        assertThat(waiting.each("/players", "name")).containsExactly("Juan", "Easy bot");
        assertThat(sara.get(next + "/me").at("/name")).isEqualTo("Sara");
        assertThat(juan.post(old + "/rematch").expect(200).each("/events", "type"))
                .isEmpty();

        assertThat(sara.post(old + "/rematch").expect(200).each("/events", "type"))
                .containsExactly("joined");
        var started = ana.post(next + "/players", "{}").expect(200);
        assertThat(started.each("/events", "type")).containsExactly("joined", "started");
        assertThat(started.json().has("tokens")).isFalse();
        juan.post(next + "/move").expect(200);
    }

    @Test
    void nobodyElseCanJoinOrTakeAKeptSeat() {
        var join = juanAsks() + "/players";
        Api.local().post(join, "{'name': 'Luz'}").refused(403, "not-allowed", "kept");
        Api.local().post(join, "{'name': 'Sara'}").refused(403, "not-allowed", "kept");
        Api.local().post(join, "{}").refused(401, "token-required");
        juan.post(join, "{'bot': 'easy'}").refused(403, "not-allowed", "kept");
        ana.post(join, "{'name': 'Sara'}").refused(403, "not-allowed", "Ana's");
        ana.post(join, "{'name': 'ana'}").expect(200);
    }

    @Test
    void whoDeclinesOrComesLateHasNoSeat() {
        var next = juanAsks();
        assertThat(ana.post(next + "/resign").at("/invited")).isEqualTo("['Sara']");
        sara.post(next + "/start").refused(403, "not-allowed");
        assertThat(juan.post(next + "/start").at("/invited")).isEqualTo("[]");
        for (var absent : List.of(ana, sara)) {
            assertThat(absent.post(old + "/rematch").expect(200).each("/players", "name"))
                    .containsExactly("Juan", "Easy bot");
            absent.get(next + "/me").refused(401, "token-required");
        }
    }

    @Test
    void theLastAnswerStartsItEvenIfThatIsANo() {
        var next = juanAsks();
        sara.post(old + "/rematch").expect(200);
        assertThat(ana.post(next + "/resign").each("/events", "type")).containsExactly("left", "started");
    }

    @Test
    void itOutlivesItsAskerAndGoesWithTheLastPerson() {
        var next = juanAsks();
        juan.post(next + "/resign").expect(200);
        sara.post(next + "/start").refused(403, "not-allowed", "has left");
        assertThat(sara.post(old + "/rematch").at("/host")).isEqualTo("Sara");
        assertThat(ana.post(next + "/resign").at("/status")).isEqualTo("waiting");
        sara.post(next + "/resign").expect(200);
        sara.get(next).refused(404, "game-not-found");
    }

    @Test
    void oneWhoseAskerLeftNobodyToPlayIsNotJoinedButAskedForAgain() {
        var next = juanAsks();
        assertThat(ana.post(next + "/resign").json().has("declined")).isFalse();
        assertThat(juan.post(next + "/resign").at("/declined")).isEqualTo("true");
        assertThat(sara.post(old + "/rematch", "{'lobby': true}").expect(201).at("/invited"))
                .isEqualTo("['Juan','Ana']");
    }

    @Test
    void aRepeatedAcceptanceGetsItsFirstAnswer() {
        juanAsks();
        var keyed = sara.with("Idempotency-Key", UUID.randomUUID().toString());
        var first = keyed.post(old + "/rematch").expect(200);
        ana.post(old + "/rematch").expect(200);
        assertThat(keyed.post(old + "/rematch").text()).isEqualTo(first.text());
    }

    @Test
    void allWhoAskAtOnceEndAtOneTable() {
        var answers = Stream.of(sara, juan, ana)
                .map(player -> CompletableFuture.supplyAsync(
                        () -> player.post(old + "/rematch", "{'lobby': true}"), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(answers).map(Exchange::status).containsExactlyInAnyOrder(201, 200, 200);
        var next = sara.get("/oca/" + answers.get(0).at("/id"));
        assertThat(next.at("/status")).isEqualTo("playing");
        assertThat(next.each("/players", "name")).hasSize(4);
    }

    @Test
    void anOpenGameHasNobodyToAsk() {
        var game = Api.local().create("generala", "{}");
        Api.local().post(game + "/resign").expect(200);
        Api.local().post(game + "/rematch", "{'lobby': true}").refused(400, "invalid-request", "lobby", "seats");
    }

    @Test
    void oneThatAllDeclinedOrThatWasDeletedCanBeAskedForAgain() {
        var declined = juanAsks();
        ana.post(declined + "/resign").expect(200);
        assertThat(ana.post(old + "/rematch").expect(200).at("/id")).isEqualTo(idOf(declined));
        sara.post(declined + "/resign").expect(200);

        var second = ana.post(old + "/rematch", "{'lobby': true}").expect(201);
        assertThat(second.at("/invited")).isEqualTo("['Sara','Juan']");
        ana.delete(second.header("Location")).expect(204);

        var third = juanAsks();
        assertThat(sara.get(old).at("/rematchId")).isEqualTo(idOf(third));
        assertThat(sara.post(old + "/rematch").expect(200).each("/events", "type"))
                .containsExactly("joined");
    }
}
