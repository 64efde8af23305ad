package cubilete.generala.rules;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.generala.rules.Box.DOBLE;
import static cubilete.generala.rules.Box.ESCALERA;
import static cubilete.generala.rules.Box.FULL;
import static cubilete.generala.rules.Box.GENERALA;
import static cubilete.generala.rules.Box.GENERALA_DOBLE;
import static cubilete.generala.rules.Box.ONES;
import static cubilete.generala.rules.Box.POKER;
import static cubilete.generala.rules.GeneralaSitting.faces;
import static cubilete.generala.rules.GeneralaSitting.playing;
import static cubilete.generala.rules.GeneralaSitting.solitaire;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.engine.EndReason;
import cubilete.error.ErrorCode;
import java.util.EnumSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {

    @Test
    void theTraditionalGameDiffersInThreeThings() {
        var boxes = EnumSet.complementOf(EnumSet.of(DOBLE)).toArray(Box[]::new);
        assertThat(GeneralaPreset.TRADITIONAL.rules())
                .isEqualTo(new House()
                        .boxes(boxes)
                        .servedGeneralaWins()
                        .crossGeneralaDobleFirst()
                        .rules());
        assertThat(GeneralaPreset.STANDARD.rules()).isEqualTo(new House().rules());
    }

    @Test
    void aBoxOffTheCardCannotBeWritten() {
        assertRefused(
                ErrorCode.BOX_NOT_ALLOWED,
                () -> solitaire(new House().boxes(ONES, FULL)).roll().score(DOBLE));
    }

    @Test
    void generalaDobleNeedsGeneralaAndNoBoxComesTwice() {
        assertInvalid("boxes", new House().boxes(ONES, GENERALA_DOBLE)::rules);
        assertInvalid("boxes", new House().boxes(ONES, ONES)::rules);
    }

    @Test
    void roundsRunFromOneToTheNumberOfBoxes() {
        assertInvalid("rounds", new House().rounds(0)::rules);
        assertInvalid("rounds", new House().rounds(13)::rules);
        assertThat(new House().rounds(12).rules().rounds()).isEqualTo(12);
    }

    @Test
    void pointsAndTheBonusCanBeChanged() {
        var game = solitaire(new House().points(GENERALA, 60).servedBonus(10));
        assertThat(game.roll(2, 2, 2, 2, 2).score(GENERALA).card().total()).isEqualTo(70);
    }

    @Test
    void servedPointsReplacePointsPlusBonus() {
        var rules = new House().servedPoints(POKER, 80).rules();
        assertThat(rules.worth(POKER, true)).isEqualTo(80);
        assertThat(rules.worth(POKER, false)).isEqualTo(40);
        assertThat(rules.worth(FULL, true)).isEqualTo(35);
    }

    @ParameterizedTest
    @CsvSource({"TWO, 12345 23456", "THREE, 12345 13456 23456", "WILD_ACE, 11345 12345 13456 23456"})
    void theseAndNoOthersAreEscaleras(Escaleras escaleras, String runs) {
        var rules = new House().escaleras(escaleras).rules();
        var made = new TreeSet<String>();
        for (int i = 0; i < 7776; i++) {
            var dice = Integer.toString(7776 + i, 6)
                    .substring(1)
                    .chars()
                    .mapToObj(digit -> digit - '0' + 1)
                    .toList();
            if (rules.makes(ESCALERA, new Hand(dice), false)) {
                made.add(dice.stream().sorted().map(String::valueOf).collect(joining()));
            }
        }
        assertThat(made).containsExactly(runs.split(" ", -1));
    }

    @Test
    void withStrictPatternsAFullIsNoDobleAndFiveAlikeNoPoker() {
        var game = solitaire(new House().strictPatterns());
        assertThat(game.roll(3, 3, 3, 6, 6)
                        .score(DOBLE)
                        .roll(4, 4, 4, 4, 4)
                        .score(POKER)
                        .card()
                        .total())
                .isZero();
        game = solitaire(new House().strictPatterns());
        assertThat(game.roll(3, 3, 1, 6, 6)
                        .score(DOBLE)
                        .roll(4, 4, 4, 4, 1)
                        .score(POKER)
                        .card()
                        .total())
                .isEqualTo(15 + 45);
    }

    @Test
    void anyThrowOfAllFiveMayCountAsServed() {
        var game = solitaire(new House().servedOnAnyFullThrow()).roll(1, 2, 2, 4, 6);
        assertThat(game.roll(faces(2), 1, 1, 1, 2).turn().served()).isFalse();
        assertThat(game.roll(3, 3, 3, 6, 6).score(FULL).card().total()).isEqualTo(35);
    }

    @Test
    void aServedGeneralaMayWinOutright() {
        var game = playing(new House().servedGeneralaWins(), "Sara", "Juan").write(FULL, 30);
        game.roll(1, 1, 1, 1, 1).assertEnded(EndReason.SERVED_GENERALA, "Juan");
    }

    @Test
    void onlyATurnsFirstThrowWinsOutright() {
        var game = solitaire(new House().servedGeneralaWins().servedOnAnyFullThrow());
        assertThat(game.roll(1, 2, 2, 4, 6).roll(1, 1, 1, 1, 1).table().isPlaying())
                .isTrue();
    }

    @Test
    void generalaDobleMayHaveToBeCrossedOutFirst() {
        var game = solitaire(new House().crossGeneralaDobleFirst()).roll(1, 2, 2, 4, 6);
        assertThat(game.game().position().options())
                .extracting(Position.Option::box)
                .doesNotContain(GENERALA);
        assertRefused(ErrorCode.BOX_NOT_ALLOWED, () -> game.score(GENERALA));
        assertThat(game.score(GENERALA_DOBLE)
                        .roll(1, 2, 2, 4, 6)
                        .score(GENERALA)
                        .card()
                        .has(GENERALA))
                .isTrue();
    }

    @Test
    void thatRuleStopsNeitherARealGeneralaNorACardWithoutGeneralaDoble() {
        var house = new House().crossGeneralaDobleFirst();
        assertThat(solitaire(house).roll(5, 5, 5, 5, 5).score(GENERALA).card().total())
                .isEqualTo(55);
        assertThat(solitaire(house.boxes(ONES, GENERALA))
                        .write(GENERALA, 0)
                        .card()
                        .has(GENERALA))
                .isTrue();
    }
}
