package cubilete.oca.odds;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.Board.Occupied.SHARE;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaPreset.SPANISH;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.Square;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class OcaSimulationTest {

    private static final Seed SEED = Seed.of("simulation");

    @Test
    void itAgreesWithTheExactChancesOfTheClassicGame() {
        var simulated = OcaSimulation.run(CLASSIC.board(), 2, 100_000, SEED);
        var exact = Race.solve(CLASSIC.board(), 2)
                .chances(on(CLASSIC).with("Sara", 0).with("Juan", 0).game());
        var margin = within(simulated.margin());
        assertThat(simulated.margin()).isCloseTo(0.003, within(0.0001));
        assertThat(simulated.winShares().get(0))
                .isCloseTo(exact.players().get(0).probability(), margin);
        assertThat(simulated.winShares().get(1))
                .isCloseTo(exact.players().get(1).probability(), margin);
        assertThat(simulated.drawShare()).isCloseTo(exact.draw(), margin);
    }

    @Test
    void theSeedDecidesTheGames() {
        assertThat(OcaSimulation.run(SPANISH.board(), 3, 100, SEED))
                .isEqualTo(OcaSimulation.run(SPANISH.board(), 3, 100, SEED))
                .isNotEqualTo(OcaSimulation.run(SPANISH.board(), 3, 100, Seed.of("another")));
    }

    @Test
    void aJumpLandsOnBothItsSquaresAndABounceNotOn63() {
        // The first throw leads to 62. From there a 1 wins and a 2 bounces back, so it takes two more on average.
        var board = Boards.of(1, 2, SHARE, Boards.every(1, 1, 2, number -> Square.jump(number, "", 62, false)));
        var simulated = OcaSimulation.run(board, 1, 20_000, SEED);
        var landings = simulated.landings();
        assertThat(simulated.meanMoves()).isCloseTo(3, within(0.05));
        assertThat(landings).hasSize(64).endsWith(1.0);
        assertThat(landings.get(1)).isCloseTo(0.5, within(0.02));
        assertThat(landings.get(62)).isCloseTo(simulated.meanMoves() - 1, within(1e-9));
    }

    @Test
    void itRefusesMoreThanAMillionPlayerGames() {
        OcaSimulation.checkLimits(20, 50_000);
        assertThat(assertRefused(ErrorCode.INVALID_REQUEST, () -> OcaSimulation.checkLimits(20, 50_001))
                        .getMessage())
                .contains("1,000,000");
        assertInvalid("games", () -> OcaSimulation.checkLimits(2, Integer.MAX_VALUE));
        assertInvalid("games", () -> OcaSimulation.checkLimits(2, 0));
        assertInvalid("playerCount", () -> OcaSimulation.checkLimits(21, 1));
        assertInvalid("playerCount", () -> OcaSimulation.checkLimits(0, 1));
    }

    @Test
    void endlessGamesAreDrawsAndTooManyOfThemAreRefused() {
        var board = Boards.of(1, 2, SHARE, Boards.every(1, 1, 2, number -> Square.jump(number, "", 0, true)));
        assertThat(OcaSimulation.run(board, 2, 10, SEED).drawShare()).isEqualTo(1);
        assertThat(assertRefused(ErrorCode.INVALID_REQUEST, () -> OcaSimulation.run(board, 2, 20_000, SEED))
                        .getMessage())
                .contains("100,000,000");
    }

    @Test
    void itGivesUpWhenInterrupted() {
        Thread.currentThread().interrupt();
        var thrown = catchThrowable(() -> OcaSimulation.run(BASIC.board(), 2, 500_000, SEED));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class);
    }
}
