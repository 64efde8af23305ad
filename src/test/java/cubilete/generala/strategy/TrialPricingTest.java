package cubilete.generala.strategy;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Stats;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.engine.Status;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.Position;
import cubilete.trial.play.Deal;
import cubilete.trial.play.Examiner;
import cubilete.trial.play.Report;
import cubilete.trial.play.Solitaire;
import cubilete.trial.play.Solitaires;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** A trial against the plain solver, and against real games that are played with its dice. */
class TrialPricingTest {
    private static final int GAMES = 12;
    private static final Offset<Double> EXACTLY = within(1e-6);

    /** A real game that is given the dice of one game of a trial, as the manual describes them. */
    private static final class Twin {
        private final Deal deal;
        private final int number;
        private final Play<Generala> play;

        Twin(Deal deal, int number) {
            this.deal = deal;
            this.number = number;
            play = Games.start(
                    Games.withoutServedWins(deal.rules()), List.of("Sara"), List.of(), Seed.of("unused"), Games.bots());
            roll(List.of());
        }

        Position position() {
            return new Position(
                    deal.rules(), play.game().card("Sara"), play.game().turn());
        }

        boolean isOver() {
            return play.game().table().status() == Status.FINISHED;
        }

        void play(Move move) {
            if (move.box() == null) {
                roll(move.holdFaces());
                return;
            }
            play.apply(new GeneralaMove.Score(null, move.box()));
            if (!isOver()) {
                roll(List.of());
            }
        }

        Review.Player review(Solution solution) {
            var history =
                    new History(play.moments().stream().map(Play.Moment::entry).toList());
            return Review.of(solution, play.game(), history).players().get(0);
        }

        private void roll(List<Integer> held) {
            int first = 5 * (deal.rules().throwsPerTurn() - play.game().turn().rollsLeft());
            var dice = deal.seed().roll(play.game().round(), "trial " + number, 15, 6);
            play.apply(Games.roll(
                    held, dice.subList(first, first + 5 - held.size()).toArray(Integer[]::new)));
        }
    }

    @Property(tries = 25, seed = "28", shrinking = ShrinkingMode.OFF)
    void itsPositionsAreThoseOfRealGamesAndItsCostsThoseOfTheirReviewsAndOfThePlainSolver(@ForAll long seed) {
        var random = new Random(seed);
        var deal = new Deal(Games.randomRules(random, 6), Seed.of("trial " + seed), GAMES);
        var plain = new PlainSolver(deal.rules());
        var solution = Solution.solve(deal.rules());
        var twins = twins(deal);
        var costs = new ArrayList<Double>();

        var trial = Trialist.play(deal, solitaire -> {
            var twin = twins.get(solitaire.game());
            assertThat(solitaire.position()).isEqualTo(twin.position());
            var move = Games.pick(random, plain.moves(solitaire.position())).move();
            costs.add(cost(plain, solitaire.position(), move));
            twin.play(move);
            return move;
        });
        var report = Examiner.report(trial, solution);

        var reviews = twins.stream().map(twin -> twin.review(solution)).toList();
        assertThat(twins).allMatch(Twin::isOver);
        assertThat(report.skill())
                .isCloseTo(mean(reviews, Review.Player::skill), EXACTLY)
                .isCloseTo(-costs.stream().mapToDouble(cost -> cost).sum() / GAMES, EXACTLY);
        assertThat(report.skillMargin()).isCloseTo(margin(reviews, Review.Player::skill), EXACTLY);
        assertThat(report.mean()).isCloseTo(mean(reviews, Review.Player::total), EXACTLY);
        assertThat(report.meanMargin()).isCloseTo(margin(reviews, Review.Player::total), EXACTLY);
        assertThat(report.histogram())
                .isEqualTo(reviews.stream().collect(toMap(Review.Player::total, each -> 1, Integer::sum)));
        assertThat(report.par()).isCloseTo(plain.toCome(Card.BLANK), EXACTLY);
        assertThat(report.expectedMean()).isCloseTo(report.par() + report.skill(), EXACTLY);

        assertThat(report.mistakes())
                .hasSizeLessThanOrEqualTo(10)
                .map(mistake -> -mistake.cost())
                .isSorted();
        assertThat(report.mistakes().isEmpty() ? 0.0 : report.mistakes().get(0).cost())
                .isCloseTo(Collections.max(costs), EXACTLY);
        for (var mistake : report.mistakes()) {
            assertThat(cost(plain, mistake.position(deal.rules()), mistake.move()))
                    .isCloseTo(mistake.cost(), EXACTLY);
            assertThat(cost(plain, mistake.position(deal.rules()), mistake.best()))
                    .isCloseTo(0, EXACTLY);
        }

        for (var rival : report.rivals()) {
            var theirs = twins(deal).stream()
                    .map(twin -> playedBy(rival.bot(), twin).review(solution))
                    .toList();
            assertThat(rival.mean()).isCloseTo(mean(theirs, Review.Player::total), EXACTLY);
            assertThat(rival.skill()).isCloseTo(mean(theirs, Review.Player::skill), EXACTLY);
        }
        assertThat(report.rivals())
                .map(Report.Rival::bot)
                .containsExactly(BotLevel.EASY, BotLevel.MEDIUM, BotLevel.OPTIMAL);
    }

    @Property(tries = 25, seed = "29", shrinking = ShrinkingMode.OFF)
    void theStoredMovesGiveEveryStepAgain(@ForAll long seed) {
        var random = new Random(seed);
        var deal = new Deal(Games.randomRules(random, 12), Seed.of("trial " + seed), GAMES);
        var solution = Solution.solve(deal.rules());
        var steps = new ArrayList<>(List.of(Solitaires.after(0, deal, new byte[0])));
        for (var now = steps.get(0); !now.areOver(); steps.add(now)) {
            now = now.play(now.unfinished().stream()
                    .map(each -> Games.pick(
                                    random, Advice.of(solution, each.position()).moves())
                            .move())
                    .toList());
        }
        var moves = steps.get(steps.size() - 1).moves();

        assertThat(steps.size() - 1)
                .isLessThanOrEqualTo(deal.rules().rounds() * deal.rules().throwsPerTurn());
        for (var then : steps) {
            assertThat(positions(Solitaires.after(then.step(), deal, moves))).isEqualTo(positions(then));
        }
    }

    @Property(tries = 15, seed = "30", shrinking = ShrinkingMode.OFF)
    void followingTheAdviceLosesNothing(@ForAll long seed) {
        var rules = Games.randomRules(new Random(seed), 12);
        var solution = Solution.solve(rules);

        var report = Trialist.report(
                new Deal(rules, Seed.of("trial " + seed), 50),
                solution,
                position -> Advice.of(solution, position).moves().get(0).move());

        assertThat(report.skill()).isEqualTo(0.0);
        assertThat(report.skillMargin()).isZero();
        assertThat(report.expectedMean()).isEqualTo(report.par());
        assertThat(report.mistakes()).isEmpty();
    }

    /** A margin is meant to miss one time in twenty, so it is asked to cover most of many trials, and not each. */
    @Test
    void theExpectedMeanAgreesWithALongSimulationWithinItsMargin() {
        var random = new Random(31);
        var houses = List.of(
                Games.STANDARD,
                GeneralaPreset.TRADITIONAL.rules(),
                Games.randomRules(random, 12),
                Games.randomRules(random, 12));
        var covered = new ArrayList<Boolean>();
        for (var rules : houses) {
            var solution = Solution.solve(rules);
            for (var level : List.of(BotLevel.EASY, BotLevel.MEDIUM)) {
                int simulated = 300_000;
                var truth = Simulation.run(rules, List.of(level), simulated, Seed.of("long"), Games.bots())
                        .get(0);
                double itsMargin = 1.96 * truth.stdDev() / Math.sqrt(simulated);
                var program = Trialist.like(level, solution);
                for (int trial = 0; trial < 5; trial++) {
                    var report = Trialist.report(new Deal(rules, Seed.of(level + " " + trial), 200), solution, program);
                    double margins = Math.abs(report.expectedMean() - truth.meanScore())
                            / Math.hypot(report.skillMargin(), itsMargin);
                    assertThat(margins).as("%s under %s", level, rules).isLessThan(2);
                    covered.add(margins <= 1);
                }
            }
        }
        assertThat(Collections.frequency(covered, true))
                .as("of %d", covered.size())
                .isGreaterThanOrEqualTo(36);
    }

    @Test
    void theSameMistakeIsListedOnce() {
        var rules = Games.oneRoundOfFullOrGenerala(Map.of(Box.FULL, 30, Box.GENERALA, 50), 5);

        var report = Trialist.report(
                new Deal(rules, Seed.of("same"), 1_000), Solution.solve(rules), position -> Move.score(Box.GENERALA));

        // About 39 games begin with a full, whose faces do not matter here.
        assertThat(report.mistakes())
                .hasSizeGreaterThan(2)
                .map(Report.Mistake::cost)
                .startsWith(35.0)
                .doesNotHaveDuplicates();
        assertThat(report.mistakes().get(0).best()).isEqualTo(Move.score(Box.FULL));
    }

    private static List<Twin> twins(Deal deal) {
        return IntStream.range(0, deal.games())
                .mapToObj(number -> new Twin(deal, number))
                .toList();
    }

    private static Twin playedBy(BotLevel level, Twin twin) {
        var bots = Games.bots();
        while (!twin.isOver()) {
            var move = bots.choose(twin.play.game(), level);
            twin.play(
                    move instanceof GeneralaMove.Roll roll
                            ? Move.hold(roll.hold().faces())
                            : Move.score(((GeneralaMove.Score) move).box()));
        }
        return twin;
    }

    private static double cost(PlainSolver plain, Position position, Move move) {
        var totals = plain.moves(position).stream().collect(toMap(Choice::move, Choice::expectedTotal));
        return Collections.max(totals.values()) - totals.get(move);
    }

    private static Map<Integer, Position> positions(Solitaires trial) {
        return trial.unfinished().stream().collect(toMap(Solitaire::game, Solitaire::position));
    }

    private static double mean(List<Review.Player> games, ToDoubleFunction<Review.Player> figure) {
        return Stats.meanOf(games.stream().mapToDouble(figure).toArray());
    }

    private static double margin(List<Review.Player> games, ToDoubleFunction<Review.Player> figure) {
        return 1.96 * Stats.of(games.stream().mapToDouble(figure)).sampleStandardDeviation() / Math.sqrt(games.size());
    }
}
