package cubilete.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Streams;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Jobs;
import cubilete.testing.WithDatabase;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class TournamentsTest {

    private static final String DUELS = "'tableSize': 2, 'dicePolicy': 'any'";

    private static Night duels(String fields) {
        return Night.of(DUELS + ", " + fields, "Ana", "Bea", "Carlos", "Dani");
    }

    /** The earlier in the alphabet, the better. */
    private static int byName(String player) {
        return 6 * ('E' - player.charAt(0));
    }

    private static void playOut(Night night, List<Night.Table> tables) {
        tables.forEach(table -> night.write(table, TournamentsTest::byName));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'game': 'oca', 'rankBy': 'points'  | rankBy     | game
            'tableSize': 3, 'finalists': 4     | finalists  | tableSize
            'finalists': 5                     | finalists  | tableSize
            'finalists': 1                     | finalists  | finalists
            'tableSize': 1                     | tableSize  | 2
            'rounds': 21                       | rounds     | 20
            'players': ['Sara', 'sara']        | players[1] | players[1]
            """)
    void settingsThatCannotBeAreNamed(String fields, String field, String also) {
        var club = Family.of();

        club.as("Sara")
                .post(club.path + "/tournaments", "{'name': 'Copa', " + fields + "}")
                .refused(400, "invalid-request", field, also);

        assertThat(club.read("/tournaments").at("/tournaments")).isEqualTo("[]");
    }

    @Test
    void itNeedsTwoPlayersEachOnceAndAllMembers() {
        var night = Night.of(DUELS, "Ana");

        night.sara.post(night.path + "/next").refused(409, "not-enough-players");
        night.club.as("Ana").post(night.path + "/players").refused(409, "player-exists");
        night.sara.post(night.path + "/players", "{'player': 'Nadie'}").refused(404, "member-not-found");
        night.sara.post(night.path + "/withdraw").refused(409, "unknown-player");
        night.club
                .api
                .get(Family.of().path + night.path.substring(night.club.path.length()))
                .refused(404, "tournament-not-found");
    }

    @Test
    void aRepeatedNextWithItsKeyStartsOneRound() {
        var night = duels("'rounds': 2");
        var keyed = night.sara.with("Idempotency-Key", "first round");
        var first = keyed.post(night.path + "/next").expect(200);
        playOut(night, night.lastTables(first));

        assertThat(keyed.post(night.path + "/next").text()).isEqualTo(first.text());
        assertThat(night.read().at("/round")).isEqualTo("1");
    }

    @Test
    void roundsAfterTheFirstStartByThemselvesAndPointsAreSummed() {
        var night = duels("'rounds': 3, 'autoNext': true, 'rankBy': 'points'");
        night.next();
        for (int round = 1; round <= 3; round++) {
            playOut(night, night.lastTables(night.awaitThat("/round", String.valueOf(round))));
        }
        var end = night.awaitThat("/status", "finished");

        assertThat(night.standings("rank", "name", "played", "score"))
                .containsExactly("1 Ana 3 72.0", "2 Bea 3 54.0", "3 Carlos 3 36.0", "4 Dani 3 18.0");
        assertThat(end.json().findValues("players").stream().map(players -> Set.copyOf(Json.toTexts(players))))
                .hasSize(6)
                .doesNotHaveDuplicates();
        assertThat(night.club.api.with("Accept", "text/csv").get(night.path).text())
                .contains("rank,member,name,played", ",Ana,3,72");
        assertThat(night.club.api.inText().get(night.path + "?lang=es").text()).contains("Copa", "Gana Ana");
    }

    @Test
    void ocaIsPlayedWithTheServicesDice() {
        var night = Night.of("'game': 'oca', 'rounds': 1", "Ana", "Bea");
        var game = night.next().get(0).game();
        var state = night.club.api.get(game);
        while (state.at("/status").equals("playing")) {
            state = night.club.as(state.at("/turn/player")).post(game + "/move").expect(200);
        }
        var places = state.each("/players", "place");
        var best = Streams.zip(state.each("/players", "name").stream(), places.stream(), Map::entry)
                .filter(player -> player.getValue().equals("1"))
                .map(Map.Entry::getKey);

        assertThat(Json.toTexts(night.awaitThat("/status", "finished").json().get("winners")))
                .containsExactlyInAnyOrderElementsOf(best.toList());
    }

    @Test
    void aTableWithNoWinnerIsATieAndBlocksNothing() {
        var club = new Family(
                Api.local(),
                "{'oca': {'preset': 'basic', 'squares': [{'square': 5, 'effect': 'trap'}, {'square': 7, 'effect': 'trap'}]}}",
                "Ana",
                "Bea");
        var night = new Night(club, DUELS + ", 'game': 'oca', 'rounds': 2", List.of("Ana", "Bea"));
        var game = night.next().get(0).game();

        for (var dice : List.of("[2, 3]", "[3, 4]")) {
            night.sara
                    .post(
                            game + "/move",
                            "{'player': '" + club.api.get(game).at("/turn/player") + "', 'dice': " + dice + "}")
                    .expect(200);
        }

        assertThat(club.api.get(game).at("/status")).isEqualTo("finished");
        assertThat(night.next()).hasSize(1);
        assertThat(night.standings("rank", "score")).containsExactly("1 0.5", "1 0.5");
    }

    @Test
    void aTableWhosePlayersHaveAllLeftBlocksNothing() {
        var night = duels("'rounds': 2");
        var tables = night.next();

        night.club
                .as(tables.get(0).players().get(0))
                .post(night.path + "/withdraw")
                .expect(200);
        night.sara.delete(night.club.member(tables.get(0).players().get(1))).expect(204);
        playOut(night, tables.subList(1, 2));

        assertThat(night.next())
                .singleElement()
                .satisfies(table -> assertThat(table.players())
                        .containsExactlyInAnyOrderElementsOf(tables.get(1).players()));
        assertThat(night.club.settle().api.get(night.path).text())
                .doesNotContain(tables.get(0).players().get(1));
    }

    @Test
    void aClubHasOnlySoManyThatAreUnfinished() {
        var night = Night.of(DUELS, "Ana");
        Family.query("""
                insert into club_tournaments
                select club_id, gen_random_uuid(), name, kind, 2, 1, 0, rank_by, false, null, dice_policy, false, 0, phase, winners, created_at
                from club_tournaments, generate_series(2, 500) where club_id = ?::uuid returning 1""", night.club.id);

        night.sara.post(night.club.path + "/tournaments", "{'name': 'Otra'}").refused(409, "club-full", "500");
        night.sara.delete(night.path).expect(204);
        night.sara.post(night.club.path + "/tournaments", "{'name': 'Otra'}").expect(201);
    }

    @Test
    void itEndsWhenFewerThanTwoAreLeft() {
        var night = Night.of(DUELS + ", 'rounds': 5", "Ana", "Bea");
        night.next();

        night.club.as("Ana").post(night.path + "/withdraw").expect(200);

        assertThat(night.awaitThat("/status", "finished").at("/winners")).isEqualTo("['Bea']");
        night.sara.post(night.path + "/players").refused(409, "tournament-finished");
    }

    @Test
    void withAClockItEndsThoughEverybodyWalksAway() {
        var night = new Night(
                new Family(Api.local(), "{}", "Ana", "Bea", "Carlos"),
                "'rounds': 2, 'finalists': 2, 'autoNext': true, 'turnSeconds': 600, 'game': 'oca'",
                List.of("Ana", "Bea", "Carlos"));
        night.next();

        // Time passes. Nobody reads a game, which would play its overdue turn.
        Jobs.waitUntil(() -> {
            Family.query(
                    "update games set deadline = now() where topic = ?::uuid and deadline > now() returning 1",
                    night.club.id);
            return night.read().at("/status").equals("finished");
        });

        assertThat(night.read().each("/schedule", "isFinal")).containsExactly("false", "false", "true");
    }

    @Test
    void itsGamesAreKeptAndAnUndoReopensTheRound() {
        var night = duels("'rounds': 2");
        var tables = night.next();
        var game = tables.get(0).game();
        playOut(night, tables);

        night.sara.post(game + "/undo").expect(200);
        night.sara.post(night.path + "/next").refused(409, "round-not-finished");
        playOut(night, tables);
        night.next();

        night.sara.delete(game).refused(403, "not-allowed", "Copa");
        night.sara.post(game + "/rematch").refused(403, "not-allowed");
        night.sara.delete(night.path).expect(204);
        night.club.api.get(game).expect(200);
        night.sara.delete(game).expect(204);
    }

    @Test
    void aCorrectionAfterTheEndChangesTheWinner() {
        var night = Night.of(DUELS + ", 'rounds': 1", "Ana", "Bea");
        var tables = night.next();
        playOut(night, tables);
        night.awaitThat("/winners", "['Ana']");

        night.sara
                .post(tables.get(0).game() + "/correct", "{'player': 'Bea', 'box': 'sixes', 'points': 30}")
                .expect(200);

        assertThat(night.awaitThat("/winners", "['Bea']").each("/standings", "name"))
                .containsExactly("Bea", "Ana");
    }

    @Test
    void aTableThatTheOperatorDeletesBlocksNothing() {
        var night = duels("'rounds': 2");
        var tables = night.next();

        night.club
                .api
                .as(WithDatabase.ADMIN_TOKEN)
                .delete(tables.get(0).game().replace("/generala", "/admin/games"))
                .expect(204);
        playOut(night, tables.subList(1, 2));

        assertThat(night.next()).hasSize(2);
        assertThat(night.standings("played")).containsExactly("1", "1", "0", "0");
    }

    @Test
    void itGoesWithItsClub() {
        var night = duels("'rounds': 2");
        night.next();

        night.sara.delete(night.club.path).expect(204);

        for (var table : List.of("club_tournaments", "club_entrants", "club_pairings")) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Family.query("select 1 from " + table + " where club_id = ?::uuid", night.club.id)
                            .isEmpty());
        }
    }
}
