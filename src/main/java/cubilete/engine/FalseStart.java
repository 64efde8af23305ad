package cubilete.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * A game that ended by resignation in its first round, before each person had moved. It says nothing of who is better.
 *
 * @param quitters those who moved, other than by the clock, and then resigned
 */
public record FalseStart(List<String> quitters) {
    /** False rules one out without reading the log. A first round has a turn for each player, and a resignation ends one. */
    public static boolean isPossible(Table finished) {
        return requireNonNull(finished.result()).reason() == EndReason.RESIGNATION
                && finished.progress().turnCount() <= 2 * finished.players().size();
    }

    /** Empty for any other game. */
    public static <G extends Game<G>> Optional<FalseStart> of(G game, History history) {
        var movers = new HashSet<String>();
        var state = game.unplayed();
        for (var entry : history.standing()) {
            var table = state.table();
            // The last resignation passes the turn on, though no round follows.
            boolean isOver = entry.event() instanceof Event.Finished;
            if (!isOver && table.hasTurn() && !isInFirstRound(table)) {
                return Optional.empty();
            } else if (entry.event() instanceof Event.Step step
                    && step.isChosen()
                    && !step.isCorrection()
                    && !table.player(step.player()).late()) {
                movers.add(step.player());
            } else if (entry.event() instanceof Event.Finished end) {
                boolean isEarly = table.players().stream()
                        .anyMatch(player -> player.isPerson() && !movers.contains(player.name()));
                var quitters = table.progress().resignations().stream()
                        .filter(movers::contains)
                        .toList();
                return isEarly && end.reason() == EndReason.RESIGNATION
                        ? Optional.of(new FalseStart(quitters))
                        : Optional.empty();
            }
            state = state.evolve(entry.event());
        }
        return Optional.empty();
    }

    /** Until the turn goes back to an earlier seat. */
    private static boolean isInFirstRound(Table table) {
        return table.players().indexOf(table.current()) > table.progress().lastSeat();
    }
}
