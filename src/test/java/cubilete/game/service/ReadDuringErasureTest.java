package cubilete.game.service;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import cubilete.club.Family;
import cubilete.engine.Command;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.access.Principal;
import cubilete.generala.rules.Generala;
import cubilete.platform.limits.Budget;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A game is read before its log, and an erasure in between leaves the two with different names. */
@QuarkusTest
class ReadDuringErasureTest {

    private static final RequestOptions OPTIONS = RequestOptions.of(Principal.SERVICE, Budget.UNLIMITED);

    @Inject
    GameQueries queries;

    @Inject
    GameLogs logs;

    @Inject
    GameDecider decider;

    @Inject
    GameAnonymiser anonymiser;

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
        var undo = onlyOnceReadAgain(game -> decider.decide(game, Submission.of(new Command.Undo()), OPTIONS));
        assertThat(undo.change().game().table().result()).isNull();
    }

    @Test
    void anotherErasureGoesAgain() {
        var erasure = onlyOnceReadAgain(
                game -> anonymiser.decide(game, game.seats().club().members().get("Ana"), OPTIONS));
        assertThat(erasure.change().game().table().names()).containsExactly("Former member", "Former member 2");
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

    /** Checks that the work is refused for a game as it was before an erasure, and does it for the game as it is. */
    private <T> T onlyOnceReadAgain(Function<StoredGame<Generala>, T> work) {
        var club = Family.of("Juan", "Ana");
        var path = club.written("Juan", 6, "Ana", 12);
        var before = load(path);
        club.as("Juan").delete(club.member("Juan")).expect(204);
        club.settle();
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> work.apply(before))
                .extracting(Refusal::code)
                .isEqualTo(ErrorCode.UNAVAILABLE);
        return work.apply(load(path));
    }

    private StoredGame<Generala> load(String path) {
        return queries.load(generala, UUID.fromString(idOf(path)));
    }
}
