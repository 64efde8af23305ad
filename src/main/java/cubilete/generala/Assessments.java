package cubilete.generala;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import cubilete.engine.EndReason;
import cubilete.engine.Table;
import cubilete.game.Assessment;
import cubilete.game.TurnCosts;
import cubilete.generala.rules.Generala;
import cubilete.generala.strategy.Review;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a finished game of Generala says of each player's skill, and gives them in a tournament. */
final class Assessments {
    private Assessments() {}

    static Map<String, Assessment> of(Generala game, Review review) {
        var table = game.table();
        var points = new HashMap<>(
                review.players().stream().collect(toMap(Review.Player::name, player -> points(table, player))));
        if (requireNonNull(table.result()).reason() == EndReason.SERVED_GENERALA) {
            var winner = table.winners().get(0);
            int own = requireNonNull(points.remove(winner));
            points.put(
                    winner,
                    points.values().stream().mapToInt(other -> other + 1).reduce(own, Math::max));
        }
        return review.players().stream()
                .collect(toMap(
                        Review.Player::name,
                        player -> new Assessment(costs(game, player), requireNonNull(points.get(player.name())))));
    }

    /** Whoever did not choose to stop gets what they could expect of the rest. */
    private static int points(Table table, Review.Player player) {
        return table.player(player.name()).resigned()
                ? player.total()
                : (int) Math.round(player.total() - player.unplayed());
    }

    /** One who resigns has picked the turns that would count, and one who has advice may have copied it. */
    private static TurnCosts costs(Generala game, Review.Player player) {
        boolean counts = !game.table().settings().advice()
                && !game.table().player(player.name()).resigned();
        return new TurnCosts(game.rules().rounds(), counts ? player.turnCosts() : List.of());
    }
}
