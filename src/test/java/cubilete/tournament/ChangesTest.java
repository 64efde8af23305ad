package cubilete.tournament;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A tournament that changes while it runs. */
@QuarkusTest
class ChangesTest {

    private Night night;

    @BeforeEach
    void found() {
        night = Night.of("'tableSize': 2, 'dicePolicy': 'any'", "Ana", "Beto", "Cira", "Dani");
    }

    private Exchange change(String fields) {
        return night.sara.patch(night.path, "{" + fields + "}");
    }

    private void play(List<Night.Table> tables) {
        tables.forEach(table -> night.write(table, player -> 6 * (player.charAt(0) - 'A')));
    }

    @Test
    void loweringTheRoundsEndsItThere() {
        play(night.next());
        var second = night.next();

        change("'rounds': 1").refused(400, "invalid-request", "at least 2");
        assertThat(change("'rounds': 2").at("/status")).isEqualTo("playing");
        change("'rounds': 3").expect(200);
        play(second);
        var ended = change("'rounds': 2, 'name': 'Short'");

        assertThat(List.of(ended.at("/status"), ended.at("/winners"))).containsExactly("finished", "['Dani']");
        assertThat(night.club.log()).endsWith("tournamentChanged", "tournamentFinished");
        change("'rounds': 3").refused(409, "tournament-finished");
    }

    @Test
    void aFinalCanBeAddedAndStartedByItselfAndThenStays() {
        play(night.next());
        change("'finalists': 3").refused(400, "invalid-request", "tableSize");
        change("'finalists': 1").refused(400, "invalid-request", "at least 2");
        change("'tableSize': 3").refused(400, "invalid-request", "tableSize");

        change("'rounds': 1, 'finalists': 2, 'autoNext': true, 'entry': 'open'").expect(200);

        assertThat(night.awaitThat("/schedule/1/isFinal", "true").at("/entry")).isEqualTo("open");
        change("'rounds': 2").refused(400, "invalid-request", "final has started");
        change("'finalists': 0").refused(400, "invalid-request", "final has started");
        change("'name': 'Renamed', 'rounds': 1").expect(200);
    }

    @Test
    void itKeepsTheRulesThatItBeganWithAndMeetsEveryoneInTheOrderDrawn() {
        var pairs = new HashSet<Set<String>>();
        for (int round = 0; round < 3; round++) {
            var tables = night.next();
            night.sara
                    .patch(night.club.path, "{'rules': {'generala': {'boxes': ['ones']}}}")
                    .expect(200);
            for (var table : tables) {
                var game = night.sara.get(table.game());
                assertThat(List.of(
                                game.at("/rules/boxes"),
                                game.at("/rated"),
                                game.at("/tournament"),
                                game.at("/turn/player")))
                        .containsExactly(
                                "['sixes']",
                                "true",
                                idOf(night.path),
                                table.players().get(0));
                pairs.add(Set.copyOf(table.players()));
            }
            play(tables);
        }

        assertThat(pairs).hasSize(6);
        assertThat(night.club.standings("", "wins")).containsExactly("1 Dani 3", "2 Cira 2", "3 Beto 1", "4 Ana 0");
    }

    @Test
    void theLogTellsWhoComesAndGoes() {
        night.club.as("Ana").post(night.path + "/withdraw").expect(200);
        night.club.as("Ana").post(night.path + "/players").expect(200);
        night.sara.delete(night.club.member("Beto")).expect(204);
        night.sara.delete(night.path).expect(204);

        assertThat(night.club.log())
                .endsWith(
                        "playerEntered Dani",
                        "playerWithdrew Ana",
                        "playerEntered Ana",
                        "memberLeft Former member",
                        "playerWithdrew Former member",
                        "tournamentDeleted");
        assertThat(night.club.read("/events?lang=es").each("/events", "message"))
                .contains("Ana se retira de Copa");
    }
}
