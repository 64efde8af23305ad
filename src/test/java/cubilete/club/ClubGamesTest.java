package cubilete.club;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.testing.Watch;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ClubGamesTest {
    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana");
    }

    private List<String> listed(String query) {
        return Json.toList(
                club.read("/games?" + query).json().get("games"),
                game -> "/" + game.get("game").asText() + "/" + game.get("id").asText());
    }

    @Test
    void aMemberSeatsThemselfAndTheGameNeverShowsTheClubsId() {
        var created = club.ask("Juan", "generala", "'bots': ['easy']").expect(201);
        assertThat(Stream.of(
                                "/players/0/name",
                                "/players/0/member",
                                "/players/1/member",
                                "/clubName",
                                "/rated",
                                "/advice",
                                "/access",
                                "/tokens",
                                "/rules/rounds")
                        .map(created::at))
                .containsExactly("Juan", club.ids.get("Juan"), "", "Los Pérez", "true", "false", "seats", "", "1");
        var game = created.header("Location");
        assertThat(created.text()
                        + club.api.inText().get(game).text()
                        + club.api.get(game + "?version=2").text())
                .doesNotContain(club.id);
        assertThat(club.as("Juan").get(game + "/me").at("/club")).isEqualTo(club.id);
        assertThat(club.as("Ana").get(game + "/me").at("/seated")).isEqualTo("false");
        club.ask("Juan", "generala", "'players': ['Juan', 'Ana']").refused(403, "not-allowed", "invite");
        club.ask("Sara", "generala", "'players': ['Nadie']").refused(404, "member-not-found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'public': true",
                "'access': 'open'",
                "'invite': ['Ana'], 'lobby': false",
                "'rated': true, 'dicePolicy': 'any'",
                "'rules': {'rounds': 2}"
            })
    void whatContradictsAClubIsRefused(String fields) {
        club.ask("Juan", "generala", fields).refused(400, "invalid-request");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Juan | 'rated': false | false",
                "Juan | 'dicePolicy': 'any' | false",
                "Sara | 'dicePolicy': 'any' | true",
                "Sara | 'rules': {'throws': 2} | false",
                "Juan | 'rules': {'throws': 3} | true",
                "Juan | 'rules': {'preset': 'standard'} | false",
                "Juan | 'rules': {'preset': 'standard', 'boxes': ['sixes']} | true"
            })
    void aGameIsRatedWithTheClubsRulesAndDiceThatItCanTrust(String creator, String fields, boolean rated) {
        var game = club.ask(creator, "generala", fields).expect(201);
        assertThat(game.json().get("rated").booleanValue()).isEqualTo(rated);
        assertThat(game.json().get("advice").booleanValue()).isEqualTo(!rated);
    }

    @Test
    void aGamesRulesAreLaidOverTheClubs() {
        var rules = club.ask("Juan", "generala", "'rules': {'throws': 2}").expect(201);
        assertThat(rules.at("/rules/boxes") + rules.at("/rules/throws")).isEqualTo("['sixes']2");
        club.api.post("/oca", "{'invite': ['Ana']}").refused(400, "invalid-request", "only for a game in a club");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generala", "oca"})
    void anInvitationKeepsSeatsAndTheGameStartsWhenAllAreTaken(String kind) {
        club.add("Luis");
        var game = club.create("Juan", kind, "'bots': ['easy'], 'invite': ['ana', '" + club.ids.get("Sara") + "']");
        assertThat(club.api.get(game).at("/invited")).isEqualTo("['Ana','Sara']");
        assertThat(listed("player=Ana&status=waiting")).containsExactly(game);
        club.as("Luis").post(game + "/players", "{}").refused(403, "not-allowed", "invited");
        assertThat(club.as("Ana").post(game + "/players", "{}").at("/status")).isEqualTo("waiting");
        club.as("Ana").post(game + "/players", "{}").refused(409, "player-exists");
        assertThat(club.as("Sara").post(game + "/players", "{}").at("/status")).isEqualTo("playing");
        assertThat(club.log())
                .endsWith("gameCreated", "invited Ana", "invited Sara", "gameStarted", "turnStarted Juan");
        club.ask("Juan", kind, "'maxPlayers': 2, 'invite': ['Ana', 'Sara']").refused(409, "game-full");
        club.ask("Juan", kind, "'invite': ['Ana', 'ana']").refused(409, "player-exists");
    }

    @Test
    void anOrganiserActsForOthersByNamingThemAndTheEventSaysSo() {
        var game = club.create("Sara", "generala", "'players': ['Juan', 'Ana'], 'dicePolicy': 'any'");
        var sara = club.as("Sara");
        sara.post(game + "/roll").refused(403, "not-allowed", "name them");
        sara.post(game + "/roll", "{'player': 'Ana'}").refused(409, "not-your-turn");
        sara.post(game + "/roll", "{'player': '" + club.ids.get("Juan") + "', 'dice': [6, 6, 1, 2, 3]}")
                .expect(200);
        club.as("Juan").post(game + "/score", "{'box': 'sixes'}").expect(200);
        club.as("Juan").post(game + "/undo").refused(403, "not-allowed", "organiser");
        sara.post(game + "/correct", "{'player': 'Juan', 'box': 'sixes', 'points': 18}")
                .expect(200);
        sara.post(game + "/undo").expect(200);
        sara.post(game + "/resign", "{'player': 'Ana'}").expect(200);
        assertThat(club.api.events(game).stream()
                        .map(event -> (event.get("type").asText() + " "
                                        + event.path("by").asText())
                                .strip()))
                .containsExactly(
                        "created",
                        "joined Sara",
                        "joined Sara",
                        "started",
                        "rolled Sara",
                        "scored",
                        "corrected Sara",
                        "undone Sara",
                        "resigned Sara",
                        "finished");
        var fair = club.create("Sara", "generala", "");
        assertThat(sara.post(fair + "/roll").at("/events/0/by")).isEmpty();
        sara.post(fair + "/undo").refused(403, "not-allowed", "The service throws");
    }

    @Test
    void ocasCommandsSeatAndMoveMembers() {
        var game = club.create("Sara", "oca", "'lobby': true");
        assertThat(club.as("Sara").commands(game, "add player juan").text()).isEqualTo("players: Sara, Juan\n");
        club.as("Juan").commands(game, "add player Ana").refused(403, "not-allowed");
        club.as("Sara").post(game + "/start").expect(200);
        club.as("Juan").commands(game, "move Sara").refused(403, "not-allowed");
        assertThat(club.as("Sara").commands(game, "move Sara").text()).startsWith("Sara rolls");
    }

    @Test
    void aRematchIsTheAskersGameWithTheOthersInvited() {
        var game = club.written("Juan", 6, "Ana", 12);
        club.as("Ana").patch(club.member("Ana"), "{'name': 'Anita'}").expect(200);
        var next = club.as("Juan").post(game + "/rematch").expect(201);
        assertThat(Stream.of("/status", "/host", "/invited", "/rated").map(next::at))
                .containsExactly("waiting", "Juan", "['Anita']", "false");
        assertThat(club.as("Ana").post(game + "/rematch").expect(200).at("/status"))
                .isEqualTo("playing");
        assertThat(listed("")).containsExactly(next.header("Location"), game);
        assertThat(club.as("Sara")
                        .post(club.written("Juan", 6, "Anita", 12) + "/rematch")
                        .at("/invited"))
                .isEqualTo("['Juan','Anita']");
        assertThat(club.as("Juan").post(club.written("Juan", 6) + "/rematch").at("/status"))
                .isEqualTo("playing");
    }

    @Test
    void aRenamedMemberKeepsTheirSeatAndNobodyElseGetsIt() {
        var game = club.create("Juan", "generala", "'lobby': true");
        club.as("Juan").patch(club.member("Juan"), "{'name': 'Juanito'}").expect(200);
        club.as("Ana").patch(club.member("Ana"), "{'name': 'Juan'}").expect(200);
        assertThat(club.as("Ana").post(game + "/players", "{}").each("/players", "name"))
                .containsExactly("Juan", "Juan 2");
        club.as("Juan").post(game + "/start").expect(200);
        club.as("Ana").post(game + "/roll").refused(409, "not-your-turn");
        club.as("Juan").post(game + "/roll", "{'player': 'Juanito'}").expect(200);
        assertThat(club.read("/games").each("/games/0/players", "name")).containsExactly("Juanito", "Juan");
    }

    @Test
    void listsGoByGameStatusPlayerAndTurn() {
        var finished = club.written("Juan", 6, "Ana", 12);
        var playing = club.create("Sara", "oca", "'players': ['Ana', 'Sara'], 'turnSeconds': 600");
        var waiting = club.create("Juan", "generala", "'lobby': true");
        club.as("Ana").post(waiting + "/players", "{}").expect(200);
        club.as("Ana").post(waiting + "/resign").expect(200);
        assertThat(listed("")).containsExactly(waiting, playing, finished);
        assertThat(listed("game=oca")).containsExactly(playing);
        assertThat(listed("status=finished")).containsExactly(finished);
        assertThat(listed("player=Ana")).containsExactly(playing, finished);
        assertThat(listed("player=Juan&game=generala&status=waiting")).containsExactly(waiting);
        assertThat(listed("toPlay=Ana&player=Sara")).containsExactly(playing);
        assertThat(listed("toPlay=Ana&player=Juan")).isEmpty();
        assertThat(listed("toPlay=Sara")).isEmpty();
        assertThat(listed("limit=1&cursor=" + club.read("/games?limit=2").at("/next")))
                .containsExactly(finished);
        var all = club.read("/games");
        assertThat(all.at("/games/1/turn/deadline"))
                .isEqualTo(club.api.get(playing).at("/turn/deadline"));
        assertThat(all.at("/games/2/winners")).isEqualTo("['Ana']");
        club.api.get(club.path + "/games?game=chess").refused(400, "invalid-request", "generala, oca");
        club.api.get(club.path + "/games?toPlay=Nadie").refused(404, "member-not-found");
    }

    @Test
    void theLogTellsEachChangeOnceAndTheStreamTellsTheSame() {
        try (var watch = new Watch(club.api.url() + club.path + "/stream", "Last-Event-ID", "3")) {
            var game = club.written("Juan", 6, "Ana", 12);
            club.as("Sara")
                    .post(game + "/correct", "{'player': 'Juan', 'box': 'sixes', 'points': 18}")
                    .expect(200);
            club.as("Sara").post(game + "/undo").expect(200);
            club.as("Sara").post(game + "/undo").expect(200);
            club.as("Sara").delete(game).expect(204);
            assertThat(club.log().subList(3, 13))
                    .containsExactly(
                            "gameCreated",
                            "gameStarted",
                            "turnStarted Juan",
                            "turnStarted Ana",
                            "gameFinished",
                            "gameCorrected",
                            "gameCorrected",
                            "gameReopened",
                            "turnStarted Ana",
                            "gameDeleted");
            var events = club.api.events(club.path);
            assertThat(events.subList(7, 10).stream()
                            .map(event -> event.at("/winners/0").asText()))
                    .containsExactly("Ana", "Juan", "Ana");
            assertThat(watch.awaitEvents(10).events()).isEqualTo(events.subList(3, events.size()));
            club.as("Sara").delete(club.path).expect(204);
            watch.awaitEnd();
        }
    }

    @Test
    void thoseWhoSeekAlikeShareATable() {
        var seek = club.path + "/seek";
        var keyed = club.as("Juan").with("Idempotency-Key", "k");
        var first = club.as("Juan").post(seek, "{}").expect(200);
        var again = keyed.post(seek, "{'game': 'generala', 'playerCount': 2}").expect(200);
        assertThat(again.at("/id")).isEqualTo(first.at("/id"));
        assertThat(club.as("Sara").post(seek, "{'turnSeconds': 60}").at("/id")).isNotEqualTo(first.at("/id"));
        assertThat(club.as("Sara").post(seek, "{'game': 'oca'}").at("/status")).isEqualTo("waiting");
        var full = club.as("Ana").post(seek, "{}");
        assertThat(Stream.of("/id", "/status", "/rated").map(full::at))
                .containsExactly(first.at("/id"), "playing", "true");
        assertThat(keyed.post(seek, "{'game': 'generala', 'playerCount': 2}").text())
                .isEqualTo(again.text());

        var deserted = club.as("Juan").post(seek, "{}").at("/id");
        club.as("Juan").post("/generala/" + deserted + "/resign").expect(200);
        assertThat(club.as("Ana").post(seek, "{}").expect(200).at("/id")).isNotIn(deserted, first.at("/id"));
    }

    @Test
    void aRematchDoesNotPutAResultBeyondCorrection() {
        var game = club.written("Juan", 30, "Ana", 12);
        club.as("Juan").post(game + "/rematch").expect(201);
        club.as("Sara")
                .post(game + "/correct", "{'player': 'Juan', 'box': 'sixes', 'points': 6}")
                .expect(200);
        assertThat(club.standings("", "wins")).containsExactly("1 Ana 1", "2 Juan 0");
    }

    @Test
    void aScriptNamesOnlySoManyMembersAndNoComputerTakesTheNameOfOneWhoLeft() {
        var game = club.create("Sara", "oca", "'lobby': true");
        var strangers =
                IntStream.range(0, 60).mapToObj(number -> "move Nadie" + number).collect(joining("\n"));
        club.as("Sara").commands(game, strangers).refused(413, "too-large", "50 members");
        club.as("Juan").post(game + "/players", "{}").expect(200);
        club.as("Juan").post(game + "/resign").expect(200);
        club.as("Sara")
                .post(game + "/players", "{'bot': 'easy', 'name': 'juan'}")
                .refused(409, "player-exists");
    }

    @Test
    void aComputerPlayerThatIsCalledByAMembersIdDoesNotTakeTheirPlace() {
        var ana = club.ids.get("Ana");
        var game = club.create("Juan", "generala", "'lobby': true");
        club.as("Juan")
                .post(game + "/players", "{'bot': 'easy', 'name': '" + ana + "'}")
                .expect(200);
        club.as("Ana").post(game + "/players", "{}").expect(200);

        club.as("Sara").post(game + "/resign", "{'player': '" + ana + "'}").expect(200);

        assertThat(club.api.get(game).each("/players", "name")).containsExactly("Juan", ana);
    }
}
