package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Places;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.game.GameReport;
import cubilete.game.GameReport.Happening;
import cubilete.game.GameReport.News;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.access.ClubTie;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Works out what a club should hear of a change. Most throws change nothing that it lists, and cost it nothing. */
final class Reporter {
    private Reporter() {}

    /** {@code before} is null for a new game. */
    static <G extends Game<G>> Optional<GameReport> report(@Nullable StoredGame<G> before, GameResult<G> result) {
        var game = result.game();
        var tie = game.seats().club();
        if (tie == null || result.events().isEmpty()) {
            return Optional.empty();
        }
        var was = before == null ? Table.empty(game.table().settings()) : before.table();
        var summary = summary(game);
        var news = new ArrayList<News>();
        for (var moment : result.moments()) {
            var event = moment.event();
            var member = event instanceof Event.Invited invited ? tie.members().get(invited.player()) : null;
            typeOf(event, was, game.table()).ifPresent(type -> news.add(new News(type, member)));
        }
        if (summary.toPlay() != null && !game.table().hasSameTurnAs(was)) {
            news.add(new News(Happening.TURN_STARTED, summary.toPlay()));
        }
        return news.isEmpty() && before != null && summary.equals(summary(before))
                ? Optional.empty()
                : Optional.of(new GameReport(game.changedAt(), news, summary));
    }

    private static Optional<Happening> typeOf(Event event, Table before, Table after) {
        if (event instanceof Event.Created) {
            return Optional.of(Happening.CREATED);
        } else if (event instanceof Event.Invited) {
            return Optional.of(Happening.INVITED);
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
        var tie = requireNonNull(game.seats().club());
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
                game.deadline());
    }

    private static <G extends Game<G>> GameReport.Seat seat(
            StoredGame<G> game, ClubTie tie, Map<String, Integer> places, Player player) {
        var table = game.table();
        boolean isOver = table.status() == Status.FINISHED;
        var total = isOver ? game.type().total(game.state(), player.name()) : OptionalInt.empty();
        return new GameReport.Seat(
                tie.memberOf(player),
                player.bot(),
                player.isPerson() ? null : player.name(),
                player.resigned(),
                table.winners().contains(player.name()),
                total.isPresent() ? total.getAsInt() : null,
                isOver ? finish(game, places, player) : null);
    }

    private static <G extends Game<G>> GameReport.Finish finish(
            StoredGame<G> game, Map<String, Integer> places, Player player) {
        int inADraw = player.resigned() ? game.table().active().size() + 1 : 1;
        return new GameReport.Finish(
                places.getOrDefault(player.name(), inADraw),
                game.type().hasTotals() ? game.state().score(player.name()) : 0);
    }
}
