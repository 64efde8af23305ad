package cubilete.generala.strategy;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.ThrowInput;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import java.util.function.Function;

/** The computer players of Generala. */
public final class Bots implements Computer<Generala> {

    private final Function<HouseRules, Solution> solutions;
    private final Function<HouseRules, Prospects> prospects;

    /** Only {@code optimal} and a lone champion ask for a solution, and only a champion with rivals for prospects. */
    public Bots(Function<HouseRules, Solution> solutions, Function<HouseRules, Prospects> prospects) {
        this.solutions = solutions;
        this.prospects = prospects;
    }

    @Override
    public Command.Move choose(Generala game, BotLevel level) {
        var player = game.table().current();
        var turn = game.turn();
        if (!turn.hasDice()) {
            return new GeneralaMove.Roll(player.name(), Hold.NONE, ThrowInput.PLAIN);
        }
        var active = game.table().active();
        var cards = active.stream().map(each -> game.card(each.name())).toList();
        int[] states = cards.stream()
                .mapToInt(card -> Scoring.state(game.rules(), card))
                .toArray();
        int[] totals = cards.stream().mapToInt(Card::total).toArray();
        var move = Move.of(strategy(game.rules(), level, active.size())
                .turn(states, totals, active.indexOf(player))
                .move(Handfuls.hand(turn.dice()), turn.rollsLeft(), turn.served()));
        return move.box() == null
                ? new GeneralaMove.Roll(player.name(), Hold.ofFaces(move.holdFaces()), ThrowInput.PLAIN)
                : new GeneralaMove.Score(player.name(), move.box());
    }

    Strategy strategy(HouseRules rules, BotLevel level, int players) {
        return switch (playsAs(level, players)) {
            case EASY -> {
                var scoring = new Scoring(rules);
                yield (states, totals, seat) -> new Easy(scoring, states[seat]);
            }
            case MEDIUM -> {
                var scoring = new Scoring(rules);
                yield (states, totals, seat) -> new TurnPlan(scoring, states[seat], (points, next) -> points);
            }
            case OPTIMAL -> {
                var solution = solutions.apply(rules);
                yield (states, totals, seat) -> solution.plan(states[seat]);
            }
            case CHAMPION -> {
                var tables = prospects.apply(rules);
                yield (states, totals, seat) -> Champion.plan(tables, states, totals, seat);
            }
        };
    }

    static BotLevel playsAs(BotLevel level, int players) {
        return level == BotLevel.CHAMPION && players == 1 ? BotLevel.OPTIMAL : level;
    }
}
