package cubilete.generala.strategy;

import cubilete.engine.BotLevel;
import cubilete.generala.rules.Position;
import cubilete.trial.play.Deal;
import cubilete.trial.play.Examiner;
import cubilete.trial.play.Report;
import cubilete.trial.play.Solitaire;
import cubilete.trial.play.Solitaires;
import java.util.HashMap;
import java.util.function.Function;

/** Plays trials with no service around them. */
final class Trialist {
    private Trialist() {}

    static Solitaires play(Deal deal, Function<Solitaire, Move> program) {
        var trial = Solitaires.after(0, deal, new byte[0]);
        while (!trial.areOver()) {
            trial = trial.play(trial.unfinished().stream().map(program).toList());
        }
        return trial;
    }

    static Report report(Deal deal, Solution solution, Function<Position, Move> program) {
        return Examiner.report(play(deal, solitaire -> program.apply(solitaire.position())), solution);
    }

    /** A program that plays as that computer player does. */
    static Function<Position, Move> like(BotLevel level, Solution solution) {
        var coach = new Coach(solution);
        var plans = new HashMap<Integer, Coach.Plan>();
        return position ->
                plans.computeIfAbsent(coach.state(position.card()), coach::plan).move(level, position.turn());
    }
}
