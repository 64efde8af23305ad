package cubilete.generala.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class AdviceTest {

    @Property(tries = 50, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyMoveHasThePlainSolversValueUnderAnyRules(@ForAll long seed) {
        var random = new Random(seed);
        var rules = Games.randomRules(random, 9);
        var solution = Solution.solve(rules);
        var plain = new PlainSolver(rules);
        assertThat(solution.par()).isCloseTo(plain.toCome(Card.BLANK), within(1e-8));
        for (int i = 0; i < 10; i++) {
            var position = Games.randomPosition(random, rules);
            var moves = Advice.of(solution, position).moves();
            var expected = new HashMap<String, Double>();
            plain.moves(position).forEach(move -> expected.put(name(move), move.expectedTotal()));
            assertThat(moves).map(AdviceTest::name).containsExactlyInAnyOrderElementsOf(expected.keySet());
            assertThat(moves)
                    .isSortedAccordingTo(
                            Comparator.comparing(Choice::expectedTotal).reversed());
            moves.forEach(move -> assertThat(move.expectedTotal()).isCloseTo(expected.get(name(move)), within(1e-8)));
        }
    }

    @Test
    void beforeTheFirstThrowTheOnlyMoveIsToRoll() {
        var advice = Advice.of(Games.SOLVED, Games.position(Games.STANDARD, Map.of(), 3));
        assertThat(advice.expectedTotal()).isCloseTo(173.873498, within(1e-6));
        assertThat(advice.moves()).containsExactly(new Choice(null, 0, List.of(), advice.expectedTotal()));
    }

    @Test
    void aFullCardHasNoMovesAndNoOdds() {
        var scores = new HashMap<Box, Integer>();
        Games.STANDARD.boxes().subList(0, 11).forEach(box -> scores.put(box, box.isNumber() ? box.face() : 0));
        var position = Games.position(Games.STANDARD, scores, 3);
        assertThat(Advice.of(Games.SOLVED, position)).isEqualTo(new Advice(21, List.of()));
        assertThat(Odds.of(position)).isEmpty();
    }

    private static String name(Choice move) {
        return move.box() + " " + move.holdFaces();
    }
}
