package cubilete.generala.strategy;

import static java.util.Objects.requireNonNull;

import cubilete.engine.History;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaEvent;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much of each player's total was luck and how much was skill, in the order of play. */
public record Review(List<Player> players) {

    /**
     * One player's game, in which {@code total = par + luck + skill + unplayed}.
     *
     * @param luck what their throws gained or lost, with the turns that were written whole and any corrections
     * @param skill minus the cost of their decisions
     * @param unplayed minus the points that their remaining rounds could be expected to give
     * @param turnCosts of the turns that they played with the dice, with no help from the clock or an organiser
     * @param complete whether they played every round
     */
    public record Player(
            String name,
            int total,
            double par,
            double luck,
            double skill,
            double unplayed,
            List<Double> turnCosts,
            boolean complete,
            List<Decision> decisions,
            List<Prospect> course) {
        public Player {
            course = List.copyOf(course);
            decisions = List.copyOf(decisions);
            turnCosts = List.copyOf(turnCosts);
        }

        public int turns() {
            return turnCosts.size();
        }
    }

    /** The total that a player could expect after one of their events. */
    public record Prospect(int seq, double expectedTotal) {}

    /** A hold or a box that was chosen. Where it was as good as any, it is also {@code best}. */
    public record Decision(
            int round,
            int seq,
            Choice played,
            Choice best,
            double cost,
            boolean byClock,
            @Nullable String by) {}

    public Review {
        players = List.copyOf(players);
    }

    public static Review of(Solution solution, Generala game, History history) {
        var accounts = new LinkedHashMap<String, Account>();
        game.table().names().forEach(name -> accounts.put(name, new Account(solution, name)));
        var state = game.unplayed();
        for (var entry : history.standing()) {
            var next = state.evolve(entry.event());
            if (entry.event() instanceof GeneralaEvent event) {
                requireNonNull(accounts.get(event.player())).add(entry, state, event, next);
            }
            state = next;
        }
        return new Review(
                accounts.values().stream().map(account -> account.close(game)).toList());
    }
}
