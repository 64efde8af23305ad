package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class OddsTest {

    @Test
    void aMadeBoxKeepsAllFiveDice() {
        assertThat(odds(Box.POKER, 2, 4, 4, 4, 4, 2)).isEqualTo(new Odds(Box.POKER, 1, List.of(2, 4, 4, 4, 4), 45));
        assertThat(odds(Box.POKER, 1, 4, 4, 4, 4, 2)).isEqualTo(new Odds(Box.POKER, 1, List.of(2, 4, 4, 4, 4), 40));
    }

    @Test
    void aMadeNumberThrowsOnForMorePoints() {
        assertThat(odds(Box.SIXES, 1, 6, 1, 6, 2, 3)).isEqualTo(new Odds(Box.SIXES, 1, List.of(6, 6), 15));
    }

    @Test
    void withNoRollsLeftABoxIsMadeOrMissed() {
        assertThat(odds(Box.FULL, 0, 3, 3, 3, 6, 6)).isEqualTo(new Odds(Box.FULL, 1, List.of(3, 3, 3, 6, 6), 30));
        assertThat(odds(Box.POKER, 0, 3, 3, 3, 6, 6)).isEqualTo(new Odds(Box.POKER, 0, List.of(), 0));
    }

    @Test
    void generalaDobleNeedsAGenerala() {
        assertThat(odds(Box.GENERALA_DOBLE, 2, 5, 5, 5, 5, 5).probability()).isZero();
        var position = Games.position(Games.STANDARD, Map.of(Box.GENERALA, 50), 2, 5, 5, 5, 5, 5);
        assertThat(Odds.of(position)).contains(new Odds(Box.GENERALA_DOBLE, 1, List.of(5, 5, 5, 5, 5), 105));
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF)
    void aNamedBoxHasTheChanceAndHoldOfAGamePlayedForItAlone(@ForAll long seed) {
        var random = new Random(seed);
        var rules = Games.randomRules(random, 12);
        var position = Games.randomPosition(random, rules);
        var all = Odds.of(position);
        assertThat(all).map(Odds::box).isEqualTo(rules.openOn(position.card()));
        for (var odds : all) {
            if (odds.box().isNumber() || odds.box() == Box.GENERALA_DOBLE) {
                continue;
            }
            // With one point for making the box, the expected total is the chance.
            var alone = new HouseRules(
                    List.of(odds.box()),
                    1,
                    Map.of(odds.box(), 1),
                    0,
                    Map.of(),
                    rules.escaleras(),
                    rules.strictPatterns(),
                    false,
                    false,
                    false,
                    rules.throwsPerTurn(),
                    rules.fiveAlikeIsFull());
            var moves = new PlainSolver(alone).moves(new Position(alone, Card.BLANK, position.turn()));
            double best =
                    moves.stream().mapToDouble(Choice::expectedTotal).max().orElseThrow();
            assertThat(odds.probability()).isCloseTo(best, within(1e-12));
            assertThat(moves)
                    .filteredOn(move -> move.expectedTotal() > best - 1e-12)
                    .map(Choice::holdFaces)
                    .contains(odds.holdFaces().size() == Hand.SIZE ? List.of() : odds.holdFaces());
        }
    }

    private static Odds odds(Box box, int rollsLeft, Integer... dice) {
        return Odds.of(Games.position(Games.STANDARD, Map.of(), rollsLeft, dice))
                .get(box.ordinal());
    }
}
