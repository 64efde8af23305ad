package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ErasureTest {
    /** The tables of which some row has that text. */
    private static List<String> tablesWith(String text) {
        return Family.query("select tablename from pg_tables where schemaname = current_schema").stream()
                .filter(table -> !Family.query(
                                "select 1 from " + table + " t where position(? in t::text) > 0 limit 1", text)
                        .isEmpty())
                .toList();
    }

    @Test
    void everyNameThatAMemberHadBecomesNeutralAndOthersResultsStand() {
        var club = Family.of("Zacarías", "Ana", "Luis");
        var sara = club.as("Sara");
        var won = club.written("Zacarías", 6, "Ana", 12);
        sara.post(won + "/correct", "{'player': 'Zacarías', 'box': 'sixes', 'points': 0}")
                .expect(200);
        var visited = club.create("Ana", "oca", "'lobby': true");
        club.as("Zacarías").post(visited + "/players", "{}").expect(200);
        club.as("Luis").post(visited + "/players", "{}").expect(200);
        club.as("Zacarías").post(visited + "/resign").expect(200);
        sara.patch(club.member("Zacarías"), "{'name': 'Zacarito', 'organiser': true}")
                .expect(200);
        var runByThem = club.create("Zacarías", "oca", "'players': ['Ana', 'Luis']");
        var invited = club.create("Ana", "generala", "'invite': ['Zacarito']");
        var playing = club.create("Sara", "generala", "'players': ['Zacarito', 'Ana', 'Luis']");
        var games = List.of(won, visited, runByThem, invited, playing);
        var tag = club.api.get(won).header("ETag");
        assertThat(tablesWith("Zacar")).contains("games", "events", "club_members");

        club.as("Zacarías").delete(club.member("Zacarías")).expect(204);
        club.as("Zacarías").get(club.path + "/me").expect(401);
        assertThat(club.api.get(playing).at("/turn/player")).isEqualTo("Ana");
        assertThat(club.api.get(invited).at("/invited")).isEqualTo("[]");

        assertThat(club.log()).containsOnlyOnce("memberLeft Former member");
        assertThat(tablesWith("Zacar")).isEmpty();
        for (var game : games) {
            assertThat(club.api.events(game).stream()
                            .map(event -> event.get("type").asText()))
                    .containsOnlyOnce("anonymised")
                    .endsWith("anonymised");
        }
        assertThat(club.api.with("If-None-Match", tag).get(won).expect(200).each("/players", "name"))
                .containsExactly("Former member", "Ana");
        assertThat(club.api.get(won + "/review").at("/players/0/name")).isEqualTo("Former member");
        assertThat(club.standings("", "wins")).containsExactly("1 Ana 1");
        assertThat(club.read("/games?status=finished").each("/games/0/players", "name"))
                .containsExactly("Former member", "Ana");
        club.as("Ana").post(playing + "/roll").expect(200);
        assertThat(sara.post(won + "/undo").at("/players/0/total")).isEqualTo("6");
    }

    @Test
    void aNameThatIsAlsoAWordOfTheLogChangesNothingElse() {
        var club = Family.of("sixes", "scored", "Former member");
        var game = club.written("sixes", 6, "scored", 12, "Former member", 18);
        Stream.of("sixes", "scored").forEach(name -> {
            club.as(name).delete(club.member(name)).expect(204);
            club.settle();
        });
        assertThat(club.api.get(game).each("/players", "name"))
                .containsExactly("Former member 2", "Former member 3", "Former member");
        var event = club.api.events(game).get(5);
        assertThat(Stream.of("type", "box", "message")
                        .map(field -> event.get(field).asText()))
                .containsExactly("scored", "sixes", "Former member 2 writes 6 in sixes");
    }

    @Test
    void theStatesKeptInALongLogLoseTheNameToo() {
        var club = new Family(Api.local(), "{'oca': {'preset': 'basic'}}", "Wenceslao");
        var game = club.create("Wenceslao", "oca", "'dicePolicy': 'any'");
        club.as("Wenceslao").commands(game, "move Wenceslao 2 2\n".repeat(500)).expect(200);
        var before = club.api.get(game + "?version=1100").text();
        club.as("Sara").delete(club.member("Wenceslao")).expect(204);
        club.settle();
        assertThat(tablesWith("Wenceslao")).isEmpty();
        assertThat(club.api.get(game + "?version=1100").text()).isEqualTo(before.replace("Wenceslao", "Former member"));
    }

    @Test
    void aDeletedClubLeavesNoRowAndNoGame() {
        var club = Family.of("Juan");
        var finished = club.written("Sara", 6, "Juan", 12);
        club.as("Juan")
                .with("Idempotency-Key", "k")
                .post(club.member("Juan") + "/codes")
                .expect(200);
        club.settle();
        var sought = "/oca/"
                + club.as("Juan").post(club.path + "/seek", "{'game': 'oca'}").at("/id");
        club.as("Sara").delete(club.path).expect(204);
        club.api.get(club.path).refused(404, "club-not-found");
        Stream.of(finished, sought).forEach(game -> club.api.get(game).expect(404));
        await().atMost(Duration.ofSeconds(30)).until(() -> tablesWith(club.id).isEmpty());
    }

    @Test
    void anUndoDoesNotBringAnErasedMemberBackIntoPlay() {
        var club = Family.of("Juan", "Ana");
        var game = club.create("Sara", "oca", "'dicePolicy': 'any', 'players': ['Juan', 'Ana', 'Sara']");
        club.as("Juan").delete(club.member("Juan")).expect(204);
        assertThat(club.settle().as("Sara").post(game + "/undo").at("/turn/player"))
                .isEqualTo("Former member");
        assertThat(club.settle().api.get(game).at("/turn/player")).isEqualTo("Ana");
    }
}
