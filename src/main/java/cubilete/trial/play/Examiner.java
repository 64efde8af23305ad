package cubilete.trial.play;

import static java.util.stream.Collectors.groupingBy;

import cubilete.engine.BotLevel;
import cubilete.generala.rules.Card;
import cubilete.generala.strategy.Advice;
import cubilete.generala.strategy.Coach;
import cubilete.generala.strategy.Move;
import cubilete.generala.strategy.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a finished trial and prices each decision, while the computer players play the same dice. It takes all the games
 * a round at a time, sorted by their open boxes, so that a turn is planned once for all who come to it.
 */
public final class Examiner {
    private static final List<BotLevel> RIVALS = List.of(BotLevel.EASY, BotLevel.MEDIUM, BotLevel.OPTIMAL);

    /** One game, as the program or a rival plays it. */
    private static final class Seat {
        private final int game;
        private final @Nullable BotLevel rival;
        private Card card = Card.BLANK;
        private int step;
        private double cost;

        Seat(int game, @Nullable BotLevel rival) {
            this.game = game;
            this.rival = rival;
        }
    }

    private final Solitaires finished;
    private final Deal deal;
    private final Coach coach;
    private final Mistakes mistakes = new Mistakes();
    private final List<Seat> seats = new ArrayList<>();

    private Examiner(Solitaires finished, Solution solution) {
        this.finished = finished;
        deal = finished.deal();
        coach = new Coach(solution);

        for (int game = 0; game < deal.games(); game++) {
            seats.add(new Seat(game, null));
            for (var rival : RIVALS) {
                seats.add(new Seat(game, rival));
            }
        }
    }

    /** The solution must be that of the trial's rules. */
    public static Report report(Solitaires finished, Solution solution) {
        var examiner = new Examiner(finished, solution);
        IntStream.rangeClosed(1, finished.deal().rules().rounds()).forEach(examiner::playRound);
        return examiner.report(Advice.rounded(solution.par()));
    }

    private void playRound(int round) {
        var dice = IntStream.range(0, deal.games())
                .mapToObj(game -> deal.dice(game, round))
                .toList();
        var byState =
                seats.stream().collect(groupingBy(seat -> coach.state(seat.card), TreeMap::new, Collectors.toList()));
        byState.forEach((state, alike) -> {
            var plan = coach.plan(state);
            alike.forEach(seat -> playTurn(seat, plan, dice.get(seat.game)));
        });
    }

    private void playTurn(Seat seat, Coach.Plan plan, List<Integer> dice) {
        var solitaire = Solitaire.begin(seat.game, deal.rules(), seat.card, dice);
        var move = decide(seat, plan, solitaire);
        while (move.box() == null) {
            solitaire = solitaire.afterThrow(move.holdFaces());
            move = decide(seat, plan, solitaire);
        }
        seat.card = solitaire.position().written(move.box());
    }

    private Move decide(Seat seat, Coach.Plan plan, Solitaire solitaire) {
        var turn = solitaire.position().turn();
        var move = seat.rival == null ? finished.played(seat.step++, seat.game, turn) : plan.move(seat.rival, turn);
        double cost = plan.cost(move, turn);
        seat.cost += cost;
        if (seat.rival == null) {
            mistakes.consider(solitaire, move, plan, cost);
        }
        return move;
    }

    private Report report(double par) {
        var histogram = new TreeMap<Integer, Integer>();
        seatsOf(null).forEach(seat -> histogram.merge(seat.card.total(), 1, Integer::sum));
        var rivals = RIVALS.stream()
                .map(bot ->
                        new Report.Rival(bot, totals(bot).mean(), skills(bot).mean()))
                .toList();
        var totals = totals(null);
        var skills = skills(null);
        return new Report(
                totals.mean(),
                totals.margin(),
                histogram,
                skills.mean(),
                skills.margin(),
                par,
                Advice.rounded(par + skills.mean()),
                rivals,
                mistakes.costliest());
    }

    private Sample totals(@Nullable BotLevel rival) {
        return new Sample(seatsOf(rival).mapToDouble(seat -> seat.card.total()));
    }

    private Sample skills(@Nullable BotLevel rival) {
        return new Sample(seatsOf(rival).mapToDouble(seat -> -seat.cost));
    }

    private Stream<Seat> seatsOf(@Nullable BotLevel rival) {
        return seats.stream().filter(seat -> seat.rival == rival);
    }
}
