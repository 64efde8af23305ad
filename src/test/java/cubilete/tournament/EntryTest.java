package cubilete.tournament;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may enter, and who is counted. */
@QuarkusTest
class EntryTest {
    private Night night;

    private void create(String fields) {
        night = new Night(
                Family.of("Ana", "Bea", "Carlos", "Dani", "Eve"),
                "'dicePolicy': 'any'" + fields,
                List.of("Ana", "Bea", "Carlos"));
    }

    private Exchange ask(String caller, String route, String player) {
        return night.club.as(caller).post(night.path + route, "{'player': '" + player + "'}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                       | beforeStart | 200 | 403
            , 'entry': 'open'        | open        | 200 | 200
            , 'entry': 'organiser'   | organiser   | 403 | 403
            """)
    void entrySaysWhenMembersMayEnterThemselves(String fields, String shown, int before, int after) {
        create(fields);
        assertThat(night.read().at("/entry")).isEqualTo(shown);
        ask("Dani", "/players", "Dani").expect(before);
        night.next();
        ask("Eve", "/players", "Eve").expect(after);
        ask("Sara", "/players", "Sara").expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"open", "organiser"})
    void whoeverWithdrewAPlayerLetsThemBack(String entry) {
        create(", 'entry': '" + entry + "'");
        for (int round = 0; round < 2; round++) {
            ask("Ana", "/withdraw", "Ana").expect(200);
            ask("Ana", "/players", "Ana").expect(200);
            ask("Sara", "/withdraw", "Bea").expect(200);
            ask("Bea", "/players", "Bea").refused(403, "not-allowed", "An organiser withdrew you");
            ask("Sara", "/players", "Bea").expect(200);
            if (round == 0) {
                ask("Sara", "/players", "Dani").expect(200);
                night.next();
            }
        }
    }

    @Test
    void oneWhoNeverHadATableIsNeitherShownNorCounted() {
        create("");
        Family.query("""
                insert into club_entrants
                select ?::uuid, ?::uuid, gen_random_uuid(), n, false from generate_series(4, 1000) n returning 1""", night.club.id, idOf(night.path));
        ask("Dani", "/players", "Dani").refused(409, "game-full");
        ask("Ana", "/withdraw", "Ana").expect(200);
        night.sara.delete(night.club.member("Bea")).expect(204);
        assertThat(night.read().each("/standings", "name")).hasSize(998).doesNotContain("Ana");
        ask("Dani", "/players", "Dani").expect(200);
        ask("Eve", "/players", "Eve").expect(200);
        ask("Ana", "/players", "Ana").refused(409, "game-full");
    }

    @Test
    void whoeverWasErasedAfterTheEndHasNoTableOnceItIsReopened() {
        var night = Night.of("'tableSize': 3", "Ana", "Juan", "Eva");
        night.next();
        Stream.of("Ana", "Eva")
                .forEach(name ->
                        night.club.as(name).post(night.path + "/withdraw").expect(200));
        assertThat(night.read().at("/status")).isEqualTo("finished");
        night.sara.delete(night.club.member("Juan")).expect(204);
        assertThat(night.sara
                        .post(night.path + "/players", "{'player': 'Ana'}")
                        .expect(200)
                        .at("/status"))
                .isEqualTo("finished");
        assertThat(night.sara
                        .post(night.path + "/players", "{'player': 'Eva'}")
                        .expect(200)
                        .at("/status"))
                .isEqualTo("playing");
        assertThat(night.next().get(0).players()).containsExactlyInAnyOrder("Ana", "Eva");
    }

    @Test
    void aTableSaysWhoHasResignedWhileTheOthersPlayOn() {
        var cup = Night.of("'tableSize': 3", "Ana", "Beto", "Caro");
        var table = cup.next().get(0);
        assertThat(cup.read().json().at("/schedule/0/tables/0").has("resigned")).isFalse();
        cup.club.as(table.players().get(1)).post(table.game() + "/resign").expect(200);
        assertThat(cup.club.log()).contains("playerResigned " + table.players().get(1));
        assertThat(cup.read().at("/schedule/0/tables/0/resigned")).isEqualTo("[false,true,false]");
    }
}
