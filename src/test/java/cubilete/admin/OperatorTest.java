package cubilete.admin;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.TestCitus;
import cubilete.testing.WithDatabase;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class OperatorTest {

    private Api anyone;
    private Api operator;

    @BeforeEach
    void connect() {
        anyone = Api.local();
        operator = anyone.as(WithDatabase.ADMIN_TOKEN);
    }

    private List<String> listed(String query) {
        return operator.get("/admin/games?limit=100&" + query).expect(200).each("/games", "id");
    }

    @Test
    void gamesAreListedNewestFirstWithTheirPlayersAndSizes() {
        var club = Family.of("Juan");
        var finished = idOf(club.written("Sara", 6, "Juan", 12));
        // A name that looks like the stored status.
        var playing = idOf(anyone.create("oca", "{'players': ['\\'status\\':\\'waiting\\'']}"));
        var waiting =
                idOf(anyone.create("oca", "{'lobby': true, 'access': 'seats', 'public': true, 'players': ['Ana']}"));

        var page = operator.get("/admin/games?limit=2").expect(200);
        var rest =
                operator.get("/admin/games?limit=1&cursor=" + page.at("/next")).expect(200);

        assertThat(page.each("/games", "id")).containsExactly(waiting, playing);
        assertThat(page.each("/games", "public")).containsExactly("true", "false");
        assertThat(rest.at("/games/0/id")).isEqualTo(finished);
        assertThat(rest.at("/games/0/players")).isEqualTo("['Sara','Juan']");
        assertThat(rest.at("/games/0/club")).isEqualTo(club.id);
        assertThat(rest.at("/games/0/events"))
                .isEqualTo(anyone.get("/generala/" + finished).at("/version"));
        assertThat(rest.at("/games/0/bytes"))
                .isEqualTo(Family.query("""
                select octet_length(state || rules || (select string_agg(body, '') from events where game_id = id))
                from games where id = ?::uuid""", finished).get(0));
        assertThat(listed("status=waiting")).contains(waiting).doesNotContain(playing, finished);
        assertThat(listed("status=playing")).contains(playing).doesNotContain(waiting, finished);
        assertThat(listed("status=finished")).contains(finished).doesNotContain(waiting, playing);
        assertThat(listed("game=oca")).contains(waiting, playing).doesNotContain(finished);
        assertThat(operator.inText().get("/admin/games?limit=1").text())
                .contains("/oca/" + waiting, "Ana", "More: ?cursor=");
    }

    @Test
    void aGameIsIdleSinceItsLastChange() {
        var idle = idOf(anyone.create("oca", "{'players': ['Ana']}"));
        var revived = idOf(anyone.create("oca", "{'players': ['Ana']}"));
        Family.query(
                "update games set created_at = now() - interval '91 days', changed_at = now() - interval '91 days' where id = ?::uuid returning 1",
                idle);
        Family.query(
                "update games set created_at = now() - interval '91 days' where id = ?::uuid returning 1", revived);

        assertThat(listed("idleFor=90d")).contains(idle).doesNotContain(revived);
        assertThat(listed("idleFor=P92D")).doesNotContain(idle);
        operator.delete("/admin/games/" + idle).expect(204);
        operator.delete("/admin/games/" + revived).expect(204);
    }

    @Test
    void aPageThatHasLookedAtEnoughGamesIsShortAndSaysWhereToGoOn() {
        var wanted = idOf(anyone.create("oca", "{'lobby': true}"));
        var model = idOf(anyone.create("oca", "{'players': ['Ana']}"));
        Family.query("""
                insert into games (id, kind, version, seed, rules, state, listed, created_at, changed_at)
                select gen_random_uuid(), 'filler', 1, '', '', '', false, created_at, created_at
                from games, generate_series(1, %d) where id = ?::uuid returning 1""".formatted(TestCitus.isOn() ? 2_000 : 50_000), model);
        try {
            var first = operator.get("/admin/games?status=waiting").expect(200);

            assertThat(first.at("/games")).isEqualTo("[]");
            assertThat(listed("status=waiting&cursor=" + first.at("/next"))).startsWith(wanted);
        } finally {
            Family.query("delete from games where kind = 'filler' returning 1");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "idleFor=soon",
                "idleFor=-1d",
                "idleFor=999999999d",
                "idleFor=99999999999999999999",
                "idleFor= ",
                "status=over",
                "game=chess",
                "cursor=x",
                "limit=0"
            })
    void aFaultyFilterIsNamed(String query) {
        operator.get("/admin/games?" + query).refused(400, "invalid-request", query.split("=", 2)[0]);
    }

    @Test
    void anyGameCanBeDeletedAndItsClubsStandingsFollow() {
        var club = Family.of("Juan");
        var game = club.written("Sara", 6, "Juan", 12);
        assertThat(club.standings("", "wins")).contains("1 Juan 1");

        anyone.as(WithDatabase.ADMIN_TOKEN + "x")
                .delete("/admin/games/" + idOf(game))
                .refused(401, "token-required");
        operator.delete("/admin/games/" + idOf(game)).expect(204);

        anyone.get(game).refused(404, "game-not-found");
        operator.delete("/admin/games/" + idOf(game)).refused(404, "game-not-found");
        assertThat(club.standings("", "wins")).isEmpty();
    }

    @Test
    void clubsAreListedAndDeletedWithTheirGames() {
        var older = Family.of("Juan");
        var newer = Family.of();
        var game = older.written("Sara", 6, "Juan", 12);
        var page = operator.get("/admin/clubs?limit=1").expect(200);

        assertThat(page.each("/clubs", "id")).containsExactly(newer.id);
        assertThat(operator.get("/admin/clubs?cursor=" + page.at("/next")).at("/clubs/0"))
                .contains(older.id, "'memberCount':2", "Los Pérez");
        operator.delete("/admin" + older.path).expect(204);

        assertThat(operator.get("/admin/clubs").each("/clubs", "id"))
                .contains(newer.id)
                .doesNotContain(older.id);
        await().atMost(Duration.ofMinutes(1)).until(() -> anyone.get(game).status() == 404);
    }

    @Test
    void anOrganiserWhoLostEveryTokenGetsBackIn() {
        var club = Family.of();

        var code = operator.post("/admin" + club.member("Sara") + "/codes", "{'revoke': true}")
                .expect(200)
                .at("/code");
        var token = club.redeem(code).expect(200).at("/token");

        assertThat(anyone.as(token).get(club.path + "/me").at("/organiser")).isEqualTo("true");
        club.as("Sara").get(club.path + "/me").refused(401, "token-required");
        assertThat(club.log()).contains("codeIssued Sara");
    }

    @Test
    void aMemberIsErasedButNotTheLastOrganiser() {
        var club = Family.of("Juan");
        var game = club.written("Sara", 6, "Juan", 12);

        operator.delete("/admin" + club.path + "/members/Juan").expect(204);
        operator.delete("/admin" + club.member("Sara")).refused(409, "last-organiser");

        assertThat(club.settle().api.get(game).text()).contains("Sara").doesNotContain("Juan");
    }

    @Test
    void theTokenOpensNoOtherRoute() {
        operator.delete(Family.of().path).refused(401, "token-required");
    }
}
