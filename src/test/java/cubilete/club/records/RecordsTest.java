package cubilete.club.records;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Games that were played elsewhere, beside those that were played here. */
@QuarkusTest
class RecordsTest {

    private Family club;
    private Api sara;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana");
        sara = club.as("Sara");
    }

    private Exchange record(String... results) {
        return sara.post(club.path + "/results", "{'results': [" + String.join(", ", results) + "]}");
    }

    private List<String> listed(String query) {
        return SheetsTest.games(club.read("/results?" + query), "results");
    }

    @Test
    void theHighestOfTwoOrMoreTotalsWinsUnlessItSaysWho() {
        record(
                        "{'playedAt': '2024-01-05', 'players': [{'name': 'Sara', 'total': 90}, {'name': 'Juan', 'total': 90}, {'name': 'Ana', 'won': false}]}",
                        "{'playedAt': '2024-01-04', 'players': [{'name': 'Sara', 'total': 90}, {'name': 'Juan', 'total': 10, 'won': true}]}",
                        "{'playedAt': '2024-01-03', 'players': [{'name': 'Sara', 'total': 90, 'won': true}]}",
                        "{'playedAt': '2024-01-02', 'players': [{'name': 'Sara', 'total': 90}, {'name': 'Juan'}]}",
                        "{'playedAt': '2024-01-01', 'game': 'oca', 'players': [{'name': 'Sara'}, {'name': 'Ana', 'won': true}]}")
                .expect(200);

        assertThat(listed(""))
                .map(game -> game.substring("2024-01-01T12:00:00Z ".length()))
                .containsExactly("Juan 90* Sara 90* Ana", "Juan 10* Sara 90", "Sara 90", "Sara 90 Juan", "Ana* Sara");
        assertThat(club.standings("by=winRate", "winRate"))
                .containsExactly("1 Juan 0.6667", "2 Sara 0.3333", "3 Ana 0.0");
        assertThat(club.standings("game=oca&by=winRate", "winRate")).containsExactly("1 Ana 1.0", "2 Sara 0.0");
        assertThat(listed("game=oca")).hasSize(1);
        assertThat(listed("player=Ana&game=generala")).hasSize(1);
        assertThat(listed("from=2024-01-02&to=2024-01-03")).hasSize(2);
    }

    @Test
    void anIdIsSkippedOrRefusedAndOnlyARecordedResultIsDeleted() {
        var one =
                "{'id': 'final 1', 'playedAt': '2024-03-05', 'players': [{'name': 'Sara', 'total': 9}, {'name': 'Juan', 'total': 8}]}";
        var played = idOf(club.written("Sara", 6, "Juan", 12));
        record(one).expect(200);

        assertThat(record(one).at("")).isEqualTo("{'added':0,'existing':1}");
        record(one.replace("final 1", "2"), one.replace("9", "7"))
                .refused(409, "result-differs", "final 1", "results[1]");
        // A client would read DELETE …/results/.. as the deletion of the club.
        for (var dots : List.of("..", " ..", ". ")) {
            record(one.replace("final 1", dots)).refused(400, "invalid-request", "results[0].id");
        }
        record(one, one).refused(400, "invalid-request", "results[1]");
        record(one.replace("Juan", "Luis")).refused(400, "invalid-request", "results[0].players[1]", "Luis");
        assertThat(club.read("/results").each("/results", "recorded")).containsExactly("false", "true");
        assertThat(club.read("/members/Sara/results").each("/results", "recorded"))
                .containsExactly("false", "true");

        sara.delete(club.path + "/results/" + played).refused(403, "not-allowed", "/generala/" + played);
        sara.delete(club.path + "/results/final 1").expect(204);
        sara.delete(club.path + "/results/final 1").refused(404, "result-not-found");
        assertThat(club.standings("", "played")).containsExactly("1 Juan 1", "2 Sara 1");
        assertThat(club.log()).filteredOn("resultsChanged Sara"::equals).hasSize(2);
    }

    @Test
    void gamesAtOtherMomentsOfOneDayAreOtherGames() {
        var game =
                "{'game': 'oca', 'playedAt': '2024-03-05%s', 'players': [{'name': 'Sara', 'won': %s}, {'name': 'Juan', 'won': false}]}";
        record(game.formatted("T20:00:00Z", true)).expect(200);

        assertThat(record(game.formatted("T21:00:00Z", true)).at("/added")).isEqualTo("1");
        assertThat(record(game.formatted("", true), game.formatted("T20:00:00Z", true))
                        .at("/added"))
                .isEqualTo("0");
        assertThat(record(game.formatted("", false)).at("/added")).isEqualTo("1");
    }

    @Test
    void aGameThatFinishesAgainReplacesItsOwnBackup() {
        var game = club.written("Sara", 6, "Juan", 12);
        var backup = club.read("/results").text();
        sara.post(game + "/undo").expect(200);
        club.settle();
        assertThat(sara.post(club.path + "/results", backup).at("/added")).isEqualTo("1");

        sara.post(game + "/score", "{'player': 'Juan', 'box': 'sixes', 'points': 0}")
                .expect(200);

        assertThat(club.standings("", "played")).containsExactly("1 Sara 1", "2 Juan 1");
    }

    @Test
    void standingsTakeAZoneALeastCountAndOneMemberAndListEqualsByMean() {
        club.sheet("", """
            date,Sara,Juan,Ana
            2024-03-05T01:00:00Z,100,200,
            2024-03-06,,150,300
            2024-03-07,120,110,
            """).expect(200);

        assertThat(club.standings("", "mean")).containsExactly("1 Ana 300.0", "1 Juan 153.33", "1 Sara 110.0");
        var second = club.read(
                "/standings?limit=1&cursor=" + club.read("/standings?limit=1").at("/next"));
        assertThat(second.each("/standings", "name")).containsExactly("Juan");
        assertThat(club.standings("by=winRate&member=Juan", "winRate")).containsExactly("3 Juan 0.3333");
        assertThat(club.standings("by=winRate&member=Juan&minGames=2", "played"))
                .containsExactly("2 Juan 3");
        assertThat(club.standings("member=Ana&minGames=2", "played")).isEmpty();
        assertThat(club.standings("to=2024-03-04", "played")).isEmpty();
        assertThat(club.standings("to=2024-03-04&timeZone=America/Montevideo", "played"))
                .containsExactly("1 Juan 1", "2 Sara 1");
        assertThat(sara.inText()
                        .get(club.path + "/results?timeZone=America/Montevideo")
                        .text())
                .contains("2024-03-04 │ Juan 200, Sara 100 │ Juan");
    }
}
