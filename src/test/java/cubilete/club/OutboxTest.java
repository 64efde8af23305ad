package cubilete.club;

import static cubilete.testing.Api.idOf;
import static cubilete.testing.TestDatabase.LOCK_WAITS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.platform.db.Database;
import cubilete.testing.Api;
import cubilete.testing.TestCitus;
import cubilete.testing.Together;
import io.quarkus.arc.Arc;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OutboxTest {

    /** From now on, each notice of the club that is handed over is kept in a table named for the club. */
    private static String keepNotices(Family club) {
        var name = "seen_" + club.id.replace("-", "");
        run("create table %s (like game_outbox)".formatted(name));
        if (TestCitus.isOn()) {
            Family.query("select create_distributed_table(?::regclass, 'game_id')", name);
        }
        run(TestCitus.allowingTriggers("""
                create function %1$s() returns trigger language plpgsql as 'begin insert into %1$s select old.*; return old; end';
                create trigger %1$s after delete on game_outbox for each row when (old.topic = '%2$s') execute function %1$s()""".formatted(name, club.id)));
        return name;
    }

    private static void run(String sql) {
        Arc.container().instance(Database.class).get().run(on -> on.update(sql));
    }

    @Test
    void noticesThatComeAgainCountOnceAndAThrowInMidTurnWritesNone() {
        var club = Family.of("Juan");
        var seen = keepNotices(club);
        var thrown = club.create("Juan", "generala", "");
        club.as("Juan").post(thrown + "/roll").expect(200);
        club.written("Sara", 6, "Juan", 12);
        club.as("Sara").delete(club.written("Sara", 30, "Juan", 0)).expect(204);
        var before = Stream.of("/events", "/games", "/standings")
                .map(route -> club.read(route).text())
                .toList();
        assertThat(Family.query("select seq from " + seen + " where game_id = ?::uuid", idOf(thrown)))
                .containsExactly("3");

        run("drop function %1$s cascade; insert into game_outbox select * from %1$s; drop table %1$s".formatted(seen));
        assertThat(Stream.of("/events", "/games", "/standings")
                        .map(route -> club.read(route).text()))
                .isEqualTo(before);
    }

    @Test
    void aGameThatCannotBeHandledHoldsUpNoOtherAndKeepsItsOrder() {
        var club = Family.of("Juan");
        var stuck = club.create("Sara", "generala", "'dicePolicy': 'any'");
        club.settle();
        run("alter table club_events add constraint stuck check (body not like '%" + idOf(stuck)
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
            run("alter table club_events drop constraint stuck");
        }
        assertThat(club.log()).endsWith("gameFinished", "gameFinished", "gameReopened", "turnStarted Sara");
        assertThat(club.standings("", "played")).containsExactly("1 Juan 1");
    }

    @Test
    void neitherAMoveNorTheOtherClubsWaitForALockedClub() {
        var club = Family.of("Juan");
        var game = club.create("Juan", "generala", "");
        var joins = Arc.container().instance(Database.class).get().inTransaction(sql -> {
            sql.exists("select from clubs where id = ?::uuid for update", club.id);
            var waiting = CompletableFuture.supplyAsync(() -> Together.run(
                    30,
                    each -> club.api
                            .post(club.path + "/members", "{'name': 'M" + each + "'}")
                            .status()));
            await().until(() -> !Family.query(LOCK_WAITS).isEmpty());
            club.as("Juan").post(game + "/roll").expect(200);
            club.as("Juan").post(game + "/score", "{'box': 'sixes'}").expect(200);
            Family.of("Ana");
            // One for the requests, and one for the outbox.
            assertThat(Family.query(LOCK_WAITS)).hasSizeLessThanOrEqualTo(2);
            return waiting;
        });
        assertThat(joins.join()).contains(201).isSubsetOf(201, 503);
        assertThat(club.log()).contains("gameFinished");
    }

    @Test
    void aGameOutsideAClubWritesNoNotice() {
        run("alter table game_outbox add constraint silent check (false) not valid");
        try {
            var game = Api.local().create("oca", "{'players': ['Sara', 'Juan']}");
            Api.local().post(game + "/resign").expect(200);
            Api.local().delete(game).expect(204);
        } finally {
            run("alter table game_outbox drop constraint silent");
        }
    }
}
