package cubilete.game.play;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import cubilete.club.Family;
import cubilete.engine.Command;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.read.GameLogs;
import cubilete.game.read.GameQueries;
import cubilete.generala.rules.Generala;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Overtaken;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A game is read before its log, and an erasure in between leaves the two with different names. */
@QuarkusTest
class ReadDuringErasureTest {

    @Inject
    GameQueries queries;

    @Inject
    GameLogs logs;

    @Inject
    GameDecider decider;

    @Inject
    GameType<Generala> generala;

    @Test
    void theJudgingOfAGameGoesAgain() {
        var costs = onlyOnceReadAgain(game ->
                logs.read(game, game.version(), Budget.UNLIMITED, generala.assessor(game.state(), Budget.UNLIMITED)));
        assertThat(costs).containsOnlyKeys("Former member", "Ana");
    }

    @Test
    void aPastStateGoesAgain() {
        var then = onlyOnceReadAgain(game -> logs.past(game, 5, Budget.UNLIMITED));
        assertThat(then.table().names()).containsExactly("Former member", "Ana");
    }

    @Test
    void anUndoGoesAgain() {
        var undo = onlyOnceReadAgain(game -> decider.decide(game, Submission.of(new Command.Undo()), ByCode.service()));
        assertThat(undo.change().game().table().result()).isNull();
    }

    @Test
    void aMemberWhoJoinsMeanwhileDisturbsNothing() {
        var club = Family.of("Juan", "Ana");
        var path = club.create("Juan", "generala", "'lobby': true");
        var game = load(path);
        club.as("Ana").post(path + "/players", "{}").expect(200);
        assertThat(logs.past(game, game.version(), Budget.UNLIMITED).table().names())
                .containsExactly("Juan");
    }

    /** Checks that the work is overtaken for a game as it was before an erasure, and does it for the game as it is. */
    private <T> T onlyOnceReadAgain(Function<StoredGame<Generala>, T> work) {
        var club = Family.of("Juan", "Ana");
        var path = club.written("Juan", 6, "Ana", 12);
        var before = load(path);
        club.as("Juan").delete(club.member("Juan")).expect(204);
        club.settle();
        assertThatExceptionOfType(Overtaken.class).isThrownBy(() -> work.apply(before));
        return work.apply(load(path));
    }

    private StoredGame<Generala> load(String path) {
        return queries.load(generala, UUID.fromString(idOf(path)));
    }
}
