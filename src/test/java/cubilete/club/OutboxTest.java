package cubilete.club;

import static cubilete.testing.Api.idOf;
import static cubilete.testing.TestDatabase.LOCK_WAITS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import cubilete.testing.Jobs;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OutboxTest {

    @Test
    void aThrowInMidTurnWritesNoReport() {
        var club = Family.of("Juan");
        var game = club.create("Juan", "generala", "");
        club.settle();
        Family.query("alter table game_outbox add constraint silent check (game_id <> '" + idOf(game) + "') not valid");
        try {
            club.as("Juan").post(game + "/roll").expect(200);
        } finally {
            Family.query("alter table game_outbox drop constraint silent");
        }
    }

    @Test
    void theRequestThatFinishesAGameJudgesItSoItCountsThoughItsLogIsGone() {
        var club = Family.of("Juan");
        var game = club.create("Juan", "generala", "");
        club.whileLocked(() -> {
            club.as("Juan").post(game + "/roll").expect(200);
            club.as("Juan").post(game + "/score", "{'box': 'sixes'}").expect(200);
            return Family.query("delete from events where game_id = ?::uuid", idOf(game));
        });
        assertThat(club.settle().api.get(club.member("Juan") + "/results").each("/results", "turns"))
                .containsExactly("1");
    }

    @Test
    void aGameThatWasMadeAsItsClubWentIsDeletedToo() {
        var club = Family.of("Juan");
        var game = club.create("Juan", "generala", "'dicePolicy': 'any'");
        club.settle();
        Family.query("delete from club_games where club_id = ?::uuid", club.id);
        club.as("Sara").delete(club.path).expect(204);
        Jobs.waitUntil(() ->
                Family.query("select 1 from clubs where id = ?::uuid", club.id).isEmpty());
        Family.query(
                "insert into game_outbox (game_id, seq, topic, body) values (?::uuid, 3, ?::uuid, ?)",
                idOf(game),
                club.id,
                """
                {"at":"2026-01-01T00:00:00Z","news":[],"game":{"kind":"generala","status":"playing","rated":false,
                "createdAt":"2026-01-01T00:00:00Z","players":[],"invited":[],"everyone":[]}}""");
        Jobs.waitUntil(() -> club.api.get(game).status() == 404);
        Jobs.waitUntil(() ->
                Family.query("select 1 from clubs where id = ?::uuid", club.id).isEmpty());
    }

    @Test
    void aGameThatCannotBeHandledHoldsUpNoOtherAndKeepsItsOrder() {
        var club = Family.of("Juan");
        var stuck = club.create("Sara", "generala", "'dicePolicy': 'any'");
        club.settle();
        Family.query("alter table club_events add constraint stuck check (body not like '%" + idOf(stuck)
                + "%gameFinished%' and body not like '%gameFinished%" + idOf(stuck) + "%') not valid");
        try {
            club.as("Sara")
                    .post(stuck + "/score", "{'box': 'sixes', 'points': 6}")
                    .expect(200);
            club.as("Sara").post(stuck + "/undo").expect(200);
            club.written("Juan", 12);
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> club.api
                            .get(club.path + "/standings")
                            .each("/standings", "name")
                            .equals(List.of("Juan")));
            assertThat(club.api.events(club.path).stream()
                            .filter(event -> event.path("gameId").asText().equals(idOf(stuck))))
                    .hasSize(3);
        } finally {
            Family.query("alter table club_events drop constraint stuck");
        }
        assertThat(club.log()).endsWith("gameFinished", "gameFinished", "gameReopened", "turnStarted Sara");
        assertThat(club.standings("", "played")).containsExactly("1 Juan 1");
    }

    @Test
    void neitherAMoveNorTheOtherClubsWaitForALockedClub() {
        var club = Family.of("Juan");
        var game = club.create("Juan", "generala", "");
        var joins = club.whileLocked(() -> {
            var waiting = CompletableFuture.supplyAsync(() -> Together.run(
                    30,
                    each -> (each % 2 == 0
                                    ? club.api.post(club.path + "/members", "{'name': 'M" + each + "'}")
                                    : club.api.post(club.path + "/recount"))
                            .status()));
            await().until(() -> !Family.query(LOCK_WAITS).isEmpty());
            club.as("Juan").post(game + "/roll").expect(200);
            club.as("Juan").post(game + "/score", "{'box': 'sixes'}").expect(200);
            Family.of("Ana");
            // The others wait their turn in the service, and the dispatcher leaves the club alone.
            assertThat(Family.query(LOCK_WAITS)).hasSizeLessThanOrEqualTo(1);
            return waiting;
        });
        assertThat(joins.join()).contains(201).isSubsetOf(201, 401, 503);
        assertThat(club.log()).contains("gameFinished");
    }

    @Test
    void aGameOutsideAClubWritesNoReport() {
        Family.query("alter table game_outbox add constraint silent check (false) not valid");
        try {
            var game = Api.local().create("oca", "{'players': ['Sara', 'Juan']}");
            Api.local().post(game + "/resign").expect(200);
            Api.local().delete(game).expect(204);
        } finally {
            Family.query("alter table game_outbox drop constraint silent");
        }
    }
}
