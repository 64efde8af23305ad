package cubilete.tournament;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Together;
import cubilete.testing.WithDatabase;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** Games that end early, players who leave, and results that are mended. */
@QuarkusTest
class FairRankingTest {
    private static final String DUELS = "'tableSize': 2, 'dicePolicy': 'any', ";

    private static Night byPoints(String rules, String... players) {
        return new Night(
                new Family(Api.local(), "{'generala': " + rules + "}", players),
                "'dicePolicy': 'any', 'rankBy': 'points', 'rounds': 1",
                List.of(players));
    }

    private static String inTurn(Night night, String game) {
        return night.club.api.get(game).at("/turn/player");
    }

    private static void withdraw(Night night, String player) {
        night.club.as(player).post(night.path + "/withdraw").expect(200);
    }

    @Test
    void whoeverIsLeftAloneHasTheirExpectedTotal() {
        var night = byPoints("{}", "Ana", "Beto");
        night.club.as("Ana").post(night.next().get(0).game() + "/resign").expect(200);
        night.awaitThat("/status", "finished");
        assertThat(night.standings("rank", "name", "played", "points")).containsExactly("1 Beto 1 174", "2 Ana 1 0");
    }

    @Test
    void theDiceOnTheTableAreInThatTotal() {
        var night = byPoints("{}", "Ana", "Beto");
        var game = night.next().get(0).game();
        var first = inTurn(night, game);
        night.club.as(first).post(game + "/roll", "{'dice': [3, 3, 3, 6, 6]}").expect(200);
        withdraw(night, first.equals("Ana") ? "Beto" : "Ana");
        assertThat(night.awaitThat("/status", "finished").each("/standings", "points"))
                .containsExactly("178", "0");
    }

    @Test
    void aServedGeneralaIsWorthMoreThanAnyOtherCardAtItsTable() {
        var night = byPoints("{'preset': 'traditional', 'rounds': 1, 'points': {'poker': 900}}", "Ana", "Beto");
        var game = night.next().get(0).game();
        var first = inTurn(night, game);
        night.club
                .as(first)
                .post(game + "/score", "{'box': 'poker', 'points': 905}")
                .expect(200);
        var second = inTurn(night, game);
        night.club.as(second).post(game + "/roll", "{'dice': [1, 1, 1, 1, 1]}").expect(200);
        night.awaitThat("/status", "finished");
        assertThat(night.standings("name", "points")).containsExactly(second + " 906", first + " 905");
    }

    @Test
    void aServedGeneralaPlacesNobodyLastForATurnThatTheyNeverHad() {
        var night = byPoints("{'preset': 'traditional'}", "Ana", "Beto", "Carla");
        var game = night.next().get(0).game();
        var order = night.club.api.get(game).each("/players", "name");
        night.club
                .as(order.get(0))
                .post(game + "/score", "{'box': 'ones', 'points': 1}")
                .expect(200);
        night.club
                .as(order.get(1))
                .post(game + "/roll", "{'dice': [1, 1, 1, 1, 1]}")
                .expect(200);
        var table = night.awaitThat("/status", "finished").json().at("/schedule/0/tables/0");
        assertThat(order.stream()
                        .map(name -> table.get("places")
                                .get(Json.toTexts(table.get("players")).indexOf(name))
                                .asInt()))
                .containsExactly(3, 1, 2);
    }

    @Test
    void aLeaderWhoWithdrawsKeepsHerScoreAndLosesHerRank() {
        var night = Night.of("'dicePolicy': 'any', 'rounds': 2, 'rankBy': 'points'", "Ana", "Bea", "Carlos");
        night.write(night.next().get(0), player -> player.equals("Ana") ? 30 : 0);
        night.club.settle();
        withdraw(night, "Ana");
        night.write(night.next().get(0), player -> player.equals("Bea") ? 6 : 0);
        assertThat(night.awaitThat("/status", "finished").at("/winners")).isEqualTo("['Bea']");
        assertThat(night.standings("rank", "name", "points")).containsExactly("1 Bea 6", "2 Carlos 0", "3 Ana 30");
        night.sara.post(night.path + "/players", "{'player': 'Ana'}").refused(409, "tournament-finished");
    }

    @Test
    void aFinalistWhoWithdrawsIsTheLastFinalist() {
        var night = Night.of("'dicePolicy': 'any', 'rounds': 1, 'finalists': 3", "Ana", "Bea", "Carlos", "Dani");
        night.write(night.next().get(0), player -> 6 * ('E' - player.charAt(0)));
        var game = night.next().get(0).game();
        night.club.as("Bea").post(game + "/resign").expect(200);
        withdraw(night, "Ana");
        night.awaitThat("/status", "finished");
        assertThat(night.standings("rank", "name")).containsExactly("1 Carlos", "2 Bea", "3 Ana", "4 Dani");
    }

    @Test
    void aTableOfAnEarlierRoundKeepsItsResultUntilItFinishesAgainAndHoldsNothingUp() {
        var night = Night.of(DUELS + "'rounds': 2, 'rankBy': 'points'", "Ana", "Bea");
        var first = night.next().get(0);
        night.write(first, player -> 6);
        var second = night.next().get(0);
        night.sara.post(first.game() + "/undo").expect(200);
        night.club.settle();
        assertThat(night.read().at("/schedule/0/tables/0/status")).isEqualTo("playing");
        assertThat(night.standings("played", "points")).containsExactly("1 6", "1 6");

        night.write(second, player -> 12);
        assertThat(night.awaitThat("/status", "finished").at("/winners")).isEqualTo("['Ana','Bea']");
        var last = inTurn(night, first.game());
        night.write(first, player -> 30);
        night.awaitThat("/winners", "['" + last + "']");
        assertThat(night.standings("points")).containsExactly("42", "18");
    }

    @RepeatedTest(5)
    void anUndoAndNextThatArriveTogetherLeaveAWinner() {
        var night = Night.of(DUELS + "'rounds': 2", "Ana", "Bea");
        var first = night.next().get(0);
        night.write(first, player -> player.equals("Ana") ? 12 : 6);
        var answers =
                Together.run(2, each -> night.sara.post(each == 0 ? first.game() + "/undo" : night.path + "/next"));
        answers.get(0).expect(200);
        if (answers.get(1).status() == 409) {
            night.write(first, player -> player.equals("Ana") ? 12 : 6);
            night.next();
        }
        night.write(night.lastTables(night.read()).get(0), player -> player.equals("Ana") ? 12 : 6);
        assertThat(night.awaitThat("/status", "finished").at("/winners")).isEqualTo("['Ana']");
    }

    @Test
    void aWithdrawnPlayersResignationStandsUntilTheyAreEnteredAgain() {
        var night = Night.of(DUELS + "'rounds': 1", "Ana", "Bea");
        var table = night.next().get(0);
        night.sara.post(night.path + "/withdraw", "{'player': 'Ana'}").expect(200);
        night.awaitThat("/winners", "['Bea']");
        night.sara.post(table.game() + "/undo").refused(403, "not-allowed", "Copa", "Enter them again");

        night.sara.post(night.path + "/players", "{'player': 'Ana'}").expect(200);
        night.sara.post(table.game() + "/undo").expect(200);
        night.write(table, player -> player.equals("Ana") ? 12 : 6);
        night.awaitThat("/winners", "['Ana']");
    }

    @Test
    void aTableThatTheOperatorDeletesAsItFinishesKeepsItsResult() {
        var night = Night.of(DUELS + "'rounds': 1", "Ana", "Bea");
        var table = night.next().get(0);
        night.write(table, player -> player.equals("Ana") ? 12 : 6);
        night.club
                .api
                .as(WithDatabase.ADMIN_TOKEN)
                .delete("/admin/games/" + idOf(table.game()))
                .expect(204);
        assertThat(night.awaitThat("/status", "finished").at("/winners")).isEqualTo("['Ana']");
    }
}
