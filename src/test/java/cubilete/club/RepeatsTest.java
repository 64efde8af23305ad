package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Receiver;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A repeat gets the first answer only while its token still has what the request needed. */
@QuarkusTest
class RepeatsTest {
    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana");
        appoint(true);
    }

    private void appoint(boolean organiser) {
        club.as("Sara")
                .patch(club.member("Juan"), "{'organiser': " + organiser + "}")
                .expect(200);
    }

    /** Sends it once, and returns what sends it again. */
    private static Supplier<Exchange> sent(Api api, String path, String body) {
        var keyed = api.with("Idempotency-Key", UUID.randomUUID().toString());
        var first = keyed.post(path, body);
        assertThat(first.status()).as(first::text).isIn(200, 201);
        assertThat(keyed.post(path, body).text()).isEqualTo(first.text());
        return () -> keyed.post(path, body);
    }

    private List<Supplier<Exchange>> asAnOrganiser() {
        var juan = club.as("Juan");
        var pad = "{'club': '" + club.id + "', 'dicePolicy': 'any', 'players': ['Ana', 'Juan'], 'order': 'asListed'}";
        var game = juan.create("generala", pad);

        return List.of(
                sent(juan, club.path + "/members", "{'name': 'Eva'}"),
                sent(juan, club.path + "/roster", "{'names': ['Luis']}"),
                sent(juan, club.member("Ana") + "/codes", "{}"),
                sent(juan, club.path + "/webhooks", "{'url': '" + Receiver.SHARED.url() + "repeats'}"),
                sent(juan, club.path + "/tournaments", "{'name': 'Copa'}"),
                sent(juan, "/generala", pad),
                sent(juan, game + "/roll", "{'player': 'Ana'}"),
                sent(juan.loosely(), game + "/undo", "{}"));
    }

    private List<Supplier<Exchange>> asAMember() {
        var juan = club.as("Juan");
        return List.of(
                sent(
                        juan,
                        club.path + "/tokens",
                        "{'code': '" + juan.post(club.member("Ana") + "/codes").at("/code") + "'}"),
                sent(juan, club.member("Juan") + "/codes", "{}"),
                sent(juan, club.path + "/seek", "{}"),
                sent(juan, "/oca", "{'club': '" + club.id + "'}"),
                sent(juan, club.create("Juan", "oca", "") + "/move", "{'player': 'Juan'}"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEndedTokenFetchesNothing(boolean erased) {
        var repeats =
                Stream.concat(asAMember().stream(), asAnOrganiser().stream()).toList();
        var sara = club.as("Sara");
        (erased ? sara.delete(club.member("Juan")) : sara.post(club.member("Juan") + "/codes", "{'revoke': true}"))
                .expect(erased ? 204 : 200);
        repeats.forEach(repeat -> repeat.get().refused(401, "token-required"));
    }

    @Test
    void aFormerOrganiserRepeatsOnlyWhatAnyMemberMay() {
        var own = asAMember();
        var official = asAnOrganiser();
        appoint(false);
        official.forEach(repeat -> repeat.get().refused(403, "not-allowed"));
        own.forEach(repeat -> assertThat(repeat.get().status()).isIn(200, 201));
    }

    @Test
    void whatTheFirstRequestUsedUpOrNeverHadDoesNotCount() {
        var code = club.as("Sara").post(club.member("Ana") + "/codes").at("/code");
        var stepsDown = club.as("Juan").with("Idempotency-Key", "down");
        stepsDown.patch(club.member("Juan"), "{'organiser': false}").expect(200);
        stepsDown.patch(club.member("Juan"), "{'organiser': false}").expect(200);
        sent(club.api, club.path + "/tokens", "{'code': '" + code + "'}");
        sent(club.api.as("of another club"), club.path + "/members", "{'name': 'Eva'}");
        sent(club.as("Ana"), club.create("Sara", "oca", "'invite': ['Ana']") + "/resign", "{}");
    }

    @Test
    void aSeatThatWasTakenAwayRepeatsNothing() {
        var created = club.api.post("/oca", "{'players': ['Sara', 'Juan'], 'access': 'seats', 'lobby': true}");
        var game = created.header("Location");
        var sara = club.api.as(created.at("/tokens/Sara"));
        var seatsABot = sent(sara, game + "/players", "{'bot': 'easy'}");
        var leaves = sent(sara, game + "/resign", "{}");
        seatsABot.get().refused(401, "token-required");
        leaves.get().expect(200);
    }
}
