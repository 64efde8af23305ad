package cubilete.game.report;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Places;
import cubilete.engine.Play;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.game.GameReport;
import cubilete.game.GameReport.Happening;
import cubilete.game.GameReport.News;
import cubilete.game.StoredGame;
import cubilete.game.access.Tie;
import cubilete.game.read.GameLogs;
import cubilete.platform.EventLoop;
import cubilete.platform.limits.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a game's owner should hear of one change. Most throws change nothing that it lists, and cost it nothing.
 *
 * @param <G> the game
 */
public final class Reporter<G extends Game<G>> {

    /** These name a member, and are no news of a computer player. */
    private static final Set<Happening> PERSONAL = Set.of(Happening.INVITED, Happening.LEFT, Happening.RESIGNED);

    private final StoredGame<G> before;
    private final GameLogs logs;
    private final Budget budget;
    private final @Nullable Judge<G> judge;

    /** To be made before anything is thrown: any change may finish a rated game, and readying its judge may be refused. */
    public Reporter(StoredGame<G> before, GameLogs logs, Budget budget) {
        this.before = before;
        this.logs = logs;
        this.budget = budget;
        var tie = before.seats().tie();
        judge = tie != null && tie.rated() ? new Judge<>(before, budget) : null;
    }

    /** Null if there is nothing to hear. {@code isIrrevocable} is whether no limit may refuse the change any more. */
    public @Nullable GameReport report(StoredGame<G> game, List<Play.Moment<G>> moments, boolean isIrrevocable) {
        var tie = game.seats().tie();
        if (tie == null || moments.isEmpty()) {
            return null;
        }
        var summary = summary(game);
        var news = new ArrayList<News>();
        for (var moment : moments) {
            var event = moment.event();
            var member = event instanceof Event.OfPlayer own ? tie.members().get(own.player()) : null;
            typeOf(event, before.table(), game.table())
                    .filter(type -> member != null || !PERSONAL.contains(type))
                    .ifPresent(type -> news.add(new News(type, PERSONAL.contains(type) ? member : null)));
        }
        if (summary.toPlay() != null && !game.table().hasSameTurnAs(before.table())) {
            news.add(new News(Happening.TURN_STARTED, summary.toPlay()));
        }
        if (news.isEmpty() && summary.equals(summary(before))) {
            return null;
        }
        var report = new GameReport(game.changedAt(), news, summary, null);
        if (judge == null || !report.bringsResult() || !judge.needsLog(game.table())) {
            return report;
        }
        EventLoop.leave();
        var earlier = isIrrevocable
                ? logs.readAnyway(before, budget)
                : logs.read(before, before.version(), budget, history -> history);
        return judge.judge(
                report,
                tie,
                new History(Stream.concat(
                                earlier.entries().stream(), moments.stream().map(Play.Moment::entry))
                        .toList()));
    }

    private static Optional<Happening> typeOf(Event event, Table before, Table after) {
        if (event instanceof Event.Created) {
            return Optional.of(Happening.CREATED);
        } else if (event instanceof Event.Invited) {
            return Optional.of(Happening.INVITED);
        } else if (event instanceof Event.Left) {
            return Optional.of(Happening.LEFT);
        } else if (event instanceof Event.Resigned && after.isPlaying()) {
            return Optional.of(Happening.RESIGNED);
        } else if (event instanceof Event.Started) {
            return Optional.of(Happening.STARTED);
        } else if (event instanceof Event.Finished) {
            return Optional.of(Happening.FINISHED);
        } else if (event instanceof Event.Undone && before.status() == Status.FINISHED) {
            return Optional.of(after.status() == Status.FINISHED ? Happening.CORRECTED : Happening.REOPENED);
        }
        return event instanceof Event.Step step && step.isCorrection()
                ? Optional.of(Happening.CORRECTED)
                : Optional.empty();
    }

    private static <G extends Game<G>> GameReport.Summary summary(StoredGame<G> game) {
        var table = game.table();
        var tie = requireNonNull(game.seats().tie());
        var places = Places.of(game.state());
        return new GameReport.Summary(
                game.type().name(),
                table.status(),
                tie.rated(),
                game.createdAt(),
                table.players().stream()
                        .map(player -> seat(game, tie, places, player))
                        .toList(),
                table.invited().stream()
                        .map(name -> requireNonNull(tie.members().get(name)))
                        .toList(),
                tie.members().values().stream().sorted().toList(),
                table.hasTurn() ? tie.memberOf(table.current()) : null,
                game.deadline(),
                table.isOpen(),
                table.isDeclined(),
                table.status() == Status.FINISHED && !game.type().hasTotals()
                        ? table.names().stream().map(game.state()::score).toList()
                        : null);
    }

    private static <G extends Game<G>> GameReport.Seat seat(
            StoredGame<G> game, Tie tie, Map<String, Integer> places, Player player) {
        var table = game.table();
        boolean isOver = table.status() == Status.FINISHED;
        var total = isOver ? game.type().total(game.state(), player.name()) : OptionalInt.empty();
        return new GameReport.Seat(
                tie.memberOf(player),
                player.bot(),
                player.isPerson() ? null : player.name(),
                player.resigned(),
                table.winners().contains(player.name()),
                isOver
                        ? places.getOrDefault(
                                player.name(),
                                player.resigned() ? table.active().size() + 1 : 1)
                        : 0,
                isOver && game.type().hasTotals() ? game.state().score(player.name()) : 0,
                total.isPresent() ? total.getAsInt() : null);
    }
}
