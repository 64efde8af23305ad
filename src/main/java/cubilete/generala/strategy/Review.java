package cubilete.generala.strategy;

import cubilete.engine.History;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;

/** How much of each player's total was luck and how much was skill, in the order of play. */
public record Review(List<Player> players) {

    /**
     * One player's game. {@code par + luck + skill} is the total to expect from where they stand, and so the total
     * itself once they have played every round.
     *
     * @param luck what their throws gained or lost, with the turns that were written whole
     * @param skill minus the cost of their decisions
     */
    public record Player(String name, int total, double par, double luck, double skill, List<Decision> decisions) {

        public Player {
            decisions = List.copyOf(decisions);
        }
    }

    /** A hold or a box that was chosen. Where it was as good as any, it is also {@code best}. */
    public record Decision(int round, Choice played, Choice best, double cost) {}

    public Review {
        players = List.copyOf(players);
    }

    public static Review of(Solution solution, Generala game, History history) {
        var accounts = new LinkedHashMap<String, Account>();
        game.table().names().forEach(name -> accounts.put(name, new Account(solution)));
        var state = game.unplayed();
        for (var entry : history.standing()) {
            var next = state.evolve(entry.event());
            if (entry.event() instanceof GeneralaEvent event) {
                var after = new Position(game.rules(), next.card(event.player()), next.turn());
                Objects.requireNonNull(accounts.get(event.player())).add(state.position(), event, after);
            }
            state = next;
        }
        return new Review(accounts.entrySet().stream()
                .map(each -> each.getValue().close(each.getKey(), game))
                .toList());
    }

    /** Follows one player's expected total, and books each change to a decision or to the dice. */
    private static final class Account {
        private final Solution solution;
        private final List<Decision> decisions = new ArrayList<>();
        private double luck;

        Account(Solution solution) {
            this.solution = solution;
        }

        void add(Position before, GeneralaEvent event, Position after) {
            var advice = Advice.of(solution, before);
            double expected = advice.expectedTotal();
            if (before.turn().hasDice()) {
                var played = advice.moves().stream()
                        .filter(choice -> matches(choice, event, before.turn()))
                        .findFirst()
                        .orElseThrow();
                double cost = Advice.rounded(expected - played.expectedTotal());
                var best = cost == 0 ? played : advice.moves().get(0);
                decisions.add(new Decision(before.card().roundsPlayed() + 1, played, best, cost));
                expected = played.expectedTotal();
            }
            luck += Advice.of(solution, after).expectedTotal() - expected;
        }

        Player close(String name, Generala game) {
            double skill = -decisions.stream().mapToDouble(Decision::cost).sum();
            return new Player(
                    name,
                    game.card(name).total(),
                    Advice.rounded(solution.par()),
                    Advice.rounded(luck),
                    Advice.rounded(skill),
                    decisions);
        }

        private static boolean matches(Choice choice, GeneralaEvent event, Turn turn) {
            if (event instanceof GeneralaEvent.Rolled rolled) {
                var held = rolled.heldPositions().stream()
                        .map(turn.dice()::get)
                        .sorted()
                        .toList();
                return choice.box() == null && choice.holdFaces().equals(held);
            }
            return choice.box() == ((GeneralaEvent.Scored) event).box();
        }
    }
}
