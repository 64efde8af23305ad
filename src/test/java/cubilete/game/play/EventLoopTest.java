package cubilete.game.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.platform.EventLoop;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Answer;
import cubilete.platform.retry.Retries;
import cubilete.testing.Api;
import cubilete.testing.TestCitus;
import cubilete.testing.TestDatabase;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An ordinary move takes no thread of its own, and has the outcome that it would have on one. */
@QuarkusTest
class EventLoopTest {

    @Inject
    DataSource database;

    @Inject
    Retries retries;

    @Inject
    Vertx vertx;

    /** Juan is in turn, and has thrown once, so the replica knows both the game and his token. */
    private static String begun(Family club) {
        var game = club.create("Sara", "generala", "'players': ['Juan', 'Ana']");
        club.as("Juan").post(game + "/roll").expect(200);
        return game;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noThreadWaitsForTheSaveWhichOutlivesItsClient(boolean isInAClub) throws Exception {
        TestCitus.skipIf(TestCitus.isOn(), "On Citus each save takes a thread.");
        var club = Family.of("Juan", "Ana");
        var game = isInAClub ? begun(club) : Api.local().create("generala", "{}");
        var before = club.api.get(game);
        int version = Integer.parseInt(before.at("/version"));
        try (var blocker = database.getConnection();
                var statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("insert into events values ('%s', %d, 1, '{}')".formatted(before.at("/id"), version + 1));
            try (var client = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
                var request = "POST %s/roll HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n";
                client.getOutputStream()
                        .write(request.formatted(game, club.tokens.get("Juan")).getBytes(UTF_8));
                await().until(() -> !Family.query(TestDatabase.LOCK_WAITS).isEmpty());
                assertThat(Thread.getAllStackTraces().values().stream().flatMap(Stream::of))
                        .noneMatch(frame -> frame.getClassName().equals(Retries.class.getName()));
            }
            blocker.rollback();
        }
        assertThat(club.as("Juan").post(game + "/roll").expect(200).at("/version"))
                .isEqualTo(String.valueOf(version + 2));
    }

    /** In the database alone, as if on another replica. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete from club_secrets where club_id = ?::uuid",
                "update club_secrets set expires_at = now() + interval '1 day' where club_id = ?::uuid",
                "update clubs set deleted = true where id = ?::uuid"
            })
    void aTokenThatHasJustEndedMovesNothing(String ending) {
        var club = Family.of("Juan", "Ana");
        var game = begun(club);
        var version = club.api.get(game).at("/version");
        Family.query(ending, club.id);
        assertThat(club.as("Juan").post(game + "/roll").status()).isIn(401, 404);
        assertThat(Family.query("select 1 from games where topic = ?::uuid and version > ?::integer", club.id, version))
                .isEmpty();
    }

    @Test
    void anOrganiserActsForOthersOnlyWhileTheyAreOneAndUnderTheirPresentName() {
        var club = Family.of("Juan", "Ana");
        var game = begun(club);
        club.add("Eva");
        club.as("Sara").patch(club.member("Eva"), "{'organiser': true}").expect(200);
        var eva = club.as("Eva");
        eva.get(game + "/me").expect(200);
        Family.query("update club_members set name = 'Evita' where id = ?::uuid", club.ids.get("Eva"));
        assertThat(eva.post(game + "/roll", "{'player': 'Juan'}").expect(200).at("/events/0/by"))
                .isEqualTo("Evita");
        Family.query("update club_members set organiser = false where id = ?::uuid", club.ids.get("Eva"));
        eva.post(game + "/roll", "{'player': 'Juan'}").refused(403, "not-allowed");
    }

    /** Otherwise a player could send two throws, and keep the one that does not end the game. */
    @Test
    void aChangeThatLeavesTheLoopKeepsItsTurn() {
        var game = UUID.randomUUID();
        var order = new CopyOnWriteArrayList<String>();
        var bothSent = new CompletableFuture<List<CompletableFuture<Answer>>>();
        vertx.runOnContext(nothing -> bothSent.complete(List.of(
                change(game, () -> {
                    EventLoop.leave();
                    bothSent.join();
                    order.add("slow");
                }),
                change(game, () -> order.add("quick")))));
        bothSent.join().forEach(CompletableFuture::join);
        assertThat(order).containsExactly("slow", "quick");
    }

    private CompletableFuture<Answer> change(UUID game, Runnable work) {
        var shelf = new Retries.Shelf(key -> Optional.empty(), need -> {});
        return retries.soon(game, Optional.empty(), shelf, Budget.UNLIMITED, () -> {
            work.run();
            return CompletableFuture.completedFuture(new Answer(1, null, false, new byte[0]));
        });
    }
}
