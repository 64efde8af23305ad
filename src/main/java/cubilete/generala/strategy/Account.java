package cubilete.generala.strategy;

import cubilete.engine.Entry;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one player's expected total through a game, and books each change to a decision or to the dice. */
final class Account {

    private final Solution solution;
    private final String name;
    private final List<Review.Decision> decisions = new ArrayList<>();
    private final List<Review.Prospect> course = new ArrayList<>();
    private double expected;
    private double luck;
    private Map.@Nullable Entry<Position, Advice> latest;
    private final List<Double> turnCosts = new ArrayList<>();

    Account(Solution solution, String name) {
        this.solution = solution;
        this.name = name;
        expected = Advice.rounded(solution.par());
    }

    void add(Entry entry, Generala before, GeneralaEvent event, Generala after) {
        if (before.turn().hasDice() && !(event instanceof GeneralaEvent.Corrected)) {
            decide(entry, before.position(), event, before.table().current().late());
            if (event instanceof GeneralaEvent.Scored) {
                endTurn();
            }
        }
        double now = adviceOn(positionIn(after)).expectedTotal();
        luck += now - expected;
        expected = now;
        course.add(new Review.Prospect(entry.seq(), now));
    }

    Review.Player close(Generala game) {
        var card = game.card(name);
        return new Review.Player(
                name,
                card.total(),
                Advice.rounded(solution.par()),
                Advice.rounded(luck),
                Advice.rounded(
                        -decisions.stream().mapToDouble(Review.Decision::cost).sum()),
                Advice.rounded(card.total() - expected),
                turnCosts,
                card.roundsPlayed() == game.rules().rounds(),
                decisions,
                course);
    }

    private void endTurn() {
        int round = decisions.get(decisions.size() - 1).round();
        var turn =
                decisions.stream().filter(decision -> decision.round() == round).toList();
        if (turn.stream().noneMatch(decision -> decision.byClock() || decision.by() != null)) {
            turnCosts.add(turn.stream().mapToDouble(Review.Decision::cost).sum());
        }
    }

    private void decide(Entry entry, Position position, GeneralaEvent event, boolean byClock) {
        var moves = adviceOn(position).moves();
        var move = moveOf(event, position.turn());
        var played = moves.stream()
                .filter(choice -> choice.move().equals(move))
                .findFirst()
                .orElseThrow();
        double cost = Advice.rounded(expected - played.expectedTotal());
        int round = position.card().roundsPlayed() + 1;
        decisions.add(new Review.Decision(
                round, entry.seq(), played, cost == 0 ? played : moves.get(0), cost, byClock, entry.by()));
        expected = played.expectedTotal();
    }

    /** The position that one throw leaves is that of the next decision. */
    private Advice adviceOn(Position position) {
        if (latest == null || !latest.getKey().equals(position)) {
            latest = Map.entry(position, Advice.of(solution, position));
        }
        return latest.getValue();
    }

    /** A correction may come while the dice on the table are another player's. */
    private Position positionIn(Generala game) {
        boolean hasDice = game.turn().hasDice() && game.table().current().name().equals(name);
        return new Position(game.rules(), game.card(name), hasDice ? game.turn() : Turn.fresh(game.rules()));
    }

    private static Move moveOf(GeneralaEvent event, Turn turn) {
        return event instanceof GeneralaEvent.Rolled rolled
                ? Move.hold(
                        rolled.heldPositions().stream().map(turn.dice()::get).toList())
                : Move.score(((GeneralaEvent.Scored) event).box());
    }
}
