package cubilete.club;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StandingsTest {
    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana", "Luis");
    }

    @Test
    void equalValuesShareARankAcrossPages() {
        club.written("Sara", 18, "Juan", 18, "Ana", 12, "Luis", 6);
        club.written("Ana", 30, "Luis", 0);
        club.written("Luis", 24);
        assertThat(club.standings("", "wins")).containsExactlyInAnyOrder("1 Sara 1", "1 Juan 1", "1 Ana 1", "4 Luis 0");
        assertThat(club.standings("by=best", "best"))
                .containsExactlyInAnyOrder("1 Ana 30", "2 Luis 24", "3 Sara 18", "3 Juan 18");
        var whole = club.standings("by=mean", "mean");
        assertThat(whole).containsExactlyInAnyOrder("1 Ana 21.0", "2 Sara 18.0", "2 Juan 18.0", "4 Luis 10.0");
        assertThat(club.standings(
                        "by=mean&cursor="
                                + club.read("/standings?by=mean&limit=2").at("/next"),
                        "mean"))
                .isEqualTo(whole.subList(2, 4));
        assertThat(club.standings("by=skill", "skill")).isEmpty();
    }

    @Test
    void aResignationCountsForWhoeverResignedAndAnUnratedGameForNobody() {
        var game = club.create("Sara", "generala", "'dicePolicy': 'any', 'players': ['Ana', 'Juan']");
        club.as("Ana").post(game + "/score", "{'box': 'sixes', 'points': 12}").expect(200);
        club.as("Juan").post(game + "/roll").expect(200);
        club.as("Juan").post(game + "/resign").expect(200);
        club.as("Luis")
                .post(club.create("Luis", "generala", "'rated': false") + "/resign")
                .expect(200);
        assertThat(club.standings("", "played")).containsExactly("1 Ana 1", "2 Juan 1");
        assertThat(club.standings("by=mean", "mean")).containsExactly("1 Ana 12.0", "2 Juan 0.0");
    }

    @Test
    void ocaHasOnlyWins() {
        var game = club.create("Sara", "oca", "'players': ['Juan', 'Ana']");
        Stream.of("Juan", "Ana")
                .forEach(name -> club.as(name).post(game + "/move").expect(200));
        club.as("Juan").post(game + "/resign").expect(200);
        assertThat(club.standings("game=oca", "mean")).containsExactly("1 Ana null", "2 Juan null");
        assertThat(club.standings("", "wins")).isEmpty();
        club.api.get(club.path + "/standings?game=oca&by=skill").refused(400, "invalid-request", "wins");
    }

    @Test
    void skillIsTheCostOfOnesOwnTurnsWhateverTheDiceGave() {
        var two = new Family(Api.local(), "{'generala': {'boxes': ['fives', 'sixes'], 'throws': 1}}", "Juan", "Ana");
        var game = two.create("Sara", "generala", "'dicePolicy': 'any', 'players': ['Juan', 'Ana']");
        for (var box : List.of("fives", "sixes")) {
            for (var name : List.of("Juan", "Ana")) {
                two.as(name).post(game + "/roll", "{'dice': [6, 6, 1, 2, 3]}").expect(200);
                var writer = name.equals("Ana") && box.equals("fives") ? "Sara" : name;
                two.as(writer)
                        .post(game + "/score", "{'player': '" + name + "', 'box': '" + box + "'}")
                        .expect(200);
            }
        }
        // Twelve points and the 25/6 that fives may yet give, against none and the 5 that sixes may.
        assertThat(two.standings("by=skill", "skill")).containsExactly("1 Juan -11.17");
        // Two turns that cost 67/6 and 0 have a standard error of 67/12.
        assertThat(two.standings("by=skill", "skillMargin")).containsExactly("1 Juan 21.89");
        assertThat(two.read("/members/Juan/results").at("/results/0/skill")).isEqualTo("-11.17");
        assertThat(two.read("/members/Ana/results").at("/results/0/turns")).isEqualTo("1");
        assertThat(two.api.get(game + "/review").at("/players/1/decisions/0/by"))
                .isEqualTo("Sara");
    }

    @Test
    void bothDaysOfARangeCount() {
        for (var time : List.of(
                "2026-02-28T23:59:59.999Z",
                "2026-03-01T00:00:00Z",
                "2026-03-31T23:59:59.999Z",
                "2026-04-01T00:00:00Z")) {
            var game = club.written("Juan", 6, "Ana", 0);
            club.settle();
            Family.query(
                    "update club_results set finished_at = ?::timestamptz where game_id = ?::uuid returning 1",
                    time,
                    idOf(game));
        }
        assertThat(club.standings("from=2026-03-01&to=2026-03-31", "wins")).containsExactly("1 Juan 2", "2 Ana 0");
        assertThat(club.standings("from=2026-03-01", "wins")).startsWith("1 Juan 3");
        assertThat(club.standings("to=2026-02-28", "wins")).startsWith("1 Juan 1");
        assertThat(club.standings("from=0000-01-01&to=9999-12-31", "wins")).startsWith("1 Juan 4");
        assertThat(club.standings("to=1900-01-01", "wins")).isEmpty();
        club.api.get(club.path + "/standings?from=2026-02-30").refused(400, "invalid-request", "from");
        club.api.get(club.path + "/standings?from=2026-03-02&to=2026-03-01").refused(400, "invalid-request", "before");
    }

    @Test
    void aSpreadsheetGetsAccentsAndNoFormula() {
        Stream.of("=1+1", "Peña, José", "a;@b").forEach(club::add);
        club.written("=1+1", 30, "Peña, José", 24, "a;@b", 18);
        club.settle();
        var spreadsheet = club.api.with("Accept", "text/csv");
        var file = spreadsheet.get(club.path + "/standings?by=mean").expect(200);
        assertThat(file.header("Content-Type")).startsWith("text/csv").containsIgnoringCase("utf-8");
        assertThat(file.text().replaceAll("[0-9a-f-]{36}", "id")).isEqualTo("""
                \uFEFFrank,member,name,played,wins,mean,best,skill,skillMargin,winRate\r
                1,id,'=1+1,1,1,30.0,30,,,1.0\r
                2,id,"Peña, José",1,0,24.0,24,,,0.0\r
                3,id,a;'@b,1,0,18.0,18,,,0.0\r
                """);
        assertThat(spreadsheet
                        .get(club.path + "/standings?by=mean&separator=semicolon")
                        .text())
                .contains(";Peña, José;1;0;24,0;24;;");
    }

    @Test
    void standingsAreRebuiltFromTheResults() {
        club.written("Sara", 18, "Juan", 12);
        var before = club.read("/standings?by=mean").text();
        Family.query("update club_standings set wins = 7, mean = 1 where club_id = ?::uuid returning 1", club.id);
        assertThat(club.read("/standings?by=mean").text()).isNotEqualTo(before);
        club.as("Sara").post(club.path + "/recount").expect(204);
        assertThat(club.read("/standings?by=mean").text()).isEqualTo(before);
    }
}
