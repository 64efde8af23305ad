package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A club changes its rules, and its list tells more of each game. */
@QuarkusTest
class NewSeasonTest {

    private Family club;
    private Api sara;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana");
        sara = club.as("Sara");
    }

    private Exchange change(String rules) {
        return sara.patch(club.path, "{'rules': " + rules + "}");
    }

    @Test
    void newRulesAreLaidOverTheOldUnlessTheyNameAPreset() {
        var changed = change("{'generala': {'throws': 2}, 'oca': {'preset': 'classic'}}")
                .expect(200);
        assertThat(List.of(changed.at("/rules/generala/boxes"), changed.at("/rules/generala/throws")))
                .containsExactly("['sixes']", "2");

        change("{'generala': {'rounds': 2}}").refused(400, "invalid-request", "rules.generala.rounds");
        change("{'chess': {}}").refused(400, "invalid-request", "rules.chess");
        changed = change("{'generala': {'preset': 'standard'}}").expect(200);
        assertThat(List.of(changed.at("/rules/generala/throws"), changed.at("/rules/oca/preset")))
                .containsExactly("3", "classic");
    }

    @Test
    void theyHoldForGamesThatAreMadeFromThenOn() {
        var before = club.written("Sara", 6, "Juan", 12);
        var other = club.written("Sara", 6, "Juan", 12);
        var sought = club.as("Ana").post(club.path + "/seek").at("/id");
        change("{'oca': {'preset': 'classic'}}").expect(200);
        assertThat(sara.post(other + "/rematch").at("/rated")).isEqualTo("true");

        change("{'generala': {'boxes': ['fives']}}").expect(200);

        var rematch = sara.post(before + "/rematch").expect(201);
        assertThat(List.of(rematch.at("/rated"), rematch.at("/rules/boxes"))).containsExactly("false", "['sixes']");
        var fresh = club.as("Juan").post(club.path + "/seek");
        assertThat(fresh.at("/id")).isNotEqualTo(sought);
        assertThat(List.of(fresh.at("/rated"), fresh.at("/rules/boxes"))).containsExactly("true", "['fives']");
        assertThat(club.standings("", "played")).containsExactly("1 Juan 2", "2 Sara 2");
    }

    @Test
    void theListSaysWhichTablesAreOpenAndHowEachGameEnded() {
        club.written("Sara", 6, "Juan", 12);
        var oca = club.create("Sara", "oca", "'players': ['Sara', 'Juan'], 'dicePolicy': 'any'");
        sara.post(oca + "/move", "{'dice': [4, 1]}").expect(200);
        club.as("Juan").post(oca + "/resign").expect(200);
        club.as("Juan")
                .post(club.create("Sara", "oca", "'invite': ['Juan']") + "/resign")
                .expect(200);
        club.as("Juan")
                .post(club.create("Sara", "oca", "'lobby': true, 'maxPlayers': 2") + "/players")
                .expect(200);
        club.create("Sara", "generala", "'lobby': true");

        var games = club.read("/games");

        assertThat(games.each("/games", "open")).containsExactly("true", "false", "false", "false", "false");
        assertThat(games.each("/games/0/players", "total")).containsExactly("");
        assertThat(games.each("/games/3/players", "position")).containsExactly("5", "0");
        assertThat(games.each("/games/4/players", "total")).containsExactly("6", "12");
    }
}
