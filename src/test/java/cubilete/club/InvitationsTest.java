package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class InvitationsTest {
    private static final String INVITE = "'invite': ['Ana']";

    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Eve", "Ana", "Juan");
    }

    private List<String> tenFromEve() {
        return Stream.generate(() -> club.create("Eve", "oca", INVITE))
                .limit(10)
                .toList();
    }

    private void requireFull() {
        club.ask("Eve", "generala", "'invite': ['Juan', 'Ana']").refused(409, "too-many-invitations", "Ana", "10");
    }

    @Test
    void theLimitIsFromOneMemberToAnotherAndNotForOrganisers() {
        tenFromEve();
        requireFull();
        club.create("Eve", "oca", "'invite': ['Juan']");
        club.create("Juan", "oca", INVITE);
        IntStream.range(0, 12).forEach(each -> club.create("Sara", "oca", INVITE));
    }

    @Test
    void eachAnswerOrDeletionMakesRoomAtOnceAndLeavingDoesNot() {
        var games = tenFromEve();
        List<Runnable> answers = List.of(
                () -> club.as("Ana").post(games.get(0) + "/players", "{}").expect(200),
                () -> club.as("Ana").post(games.get(1) + "/resign").expect(200),
                () -> club.as("Eve").post(games.get(2) + "/start").expect(200),
                () -> club.as("Eve").delete(games.get(3)).expect(204));
        for (var answer : answers) {
            answer.run();
            club.create("Eve", "oca", INVITE);
            requireFull();
        }
        club.as("Eve").post(games.get(4) + "/resign").expect(200);
        requireFull();
    }

    @Test
    void aRematchIsAnInvitationToo() {
        var game = club.written("Eve", 6, "Ana", 12);
        tenFromEve();
        club.as("Eve").post(game + "/rematch").refused(409, "too-many-invitations");
        assertThat(club.api.get(game).json().has("rematchId")).isFalse();
    }

    @Test
    void ofThirtyAtOnceTenAreTaken() {
        assertThat(Together.run(30, each -> club.ask("Eve", "oca", INVITE).status()))
                .containsOnly(201, 409)
                .filteredOn(status -> status == 201)
                .hasSize(10);
    }

    @Test
    void aRepeatTakesNoSecondPlace() {
        var keyed = club.as("Eve").with("Idempotency-Key", UUID.randomUUID().toString());
        IntStream.range(0, 12)
                .forEach(each -> keyed.post("/oca", "{'club': '" + club.id + "', " + INVITE + "}")
                        .expect(201));
        assertThat(Family.query("select 1 from club_invitations where club_id = ?::uuid", club.id))
                .hasSize(1);
    }

    @Test
    void theClubHearsOfADeclineAndListsTheGameAsDeclined() {
        var family = Family.of("Juan", "Ana");
        var game = family.create("Sara", "oca", "'invite': ['Juan', 'Ana']");
        family.as("Juan").post(game + "/resign").expect(200);
        assertThat(family.read("/games").json().at("/games/0").has("declined")).isFalse();
        family.as("Ana").post(game + "/resign").expect(200);
        assertThat(family.log()).endsWith("seatLeft Juan", "seatLeft Ana");
        var listed = family.read("/games");
        assertThat(listed.at("/games/0/declined")).isEqualTo("true");
        assertThat(listed.at("/games/0/open")).isEqualTo("false");
    }
}
