package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import cubilete.club.MemberNames;
import cubilete.club.Named;
import cubilete.club.records.Recorder;
import cubilete.club.standings.Costs;
import cubilete.club.standings.Result;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Renders a club's results, in the shapes in which it also takes them. */
@Singleton
class ResultPresenter {

    private record ShownScore(
            String name,
            UUID member,
            @Nullable Integer total,
            boolean won,
            @Nullable Integer rounds,
            @Nullable Integer turns,
            @Nullable Double cost,
            @Nullable Double costSquares) {}

    private record Shown(
            String id, String game, String playedAt, boolean recorded, boolean contested, List<ShownScore> players) {}

    private record Counts(int added, int existing, @Nullable List<Shown> sample) {}

    private static final Comparator<ShownScore> BEST_FIRST = Comparator.<ShownScore, Boolean>comparing(
                    score -> !score.won())
            .thenComparing(ShownScore::total, Comparator.nullsLast(Comparator.reverseOrder()))
            .thenComparing(ShownScore::name);

    /** As text, its days are those of that zone. */
    Answer page(Page<Named<List<Result>>> page, ZoneId zone, Presentation how) {
        return Answers.page(
                how,
                "results",
                page.map(game -> show(game.value(), game.names())),
                "club.view.records",
                4,
                (game, language) -> cells(game, zone));
    }

    /** {@code sample} is how many of the games to show as they were read. */
    Answer outcome(Recorder.Outcome outcome, int sample, boolean isDryRun, ZoneId zone, Presentation how) {
        var shown = outcome.read().stream()
                .limit(sample)
                .map(game -> show(game, outcome.names()))
                .toList();
        return Answers.of(
                how,
                new Counts(outcome.added(), outcome.existing(), sample == 0 ? null : shown),
                language -> (shown.isEmpty()
                                ? ""
                                : Answers.table(
                                        shown, "club.view.records", 4, (game, any) -> cells(game, zone), language))
                        + language.say(
                                isDryRun ? "club.view.would-record" : "club.view.recorded",
                                "added",
                                outcome.added(),
                                "existing",
                                outcome.existing())
                        + "\n");
    }

    /** Heads the sheet, and returns what adds a game's rows to it. */
    Consumer<Named<List<Result>>> sheet(Spreadsheet sheet) {
        sheet.row(
                "id",
                "game",
                "playedAt",
                "name",
                "total",
                "won",
                "recorded",
                "contested",
                "rounds",
                "turns",
                "cost",
                "costSquares");
        return named -> {
            var game = show(named.value(), named.names());
            game.players()
                    .forEach(score -> sheet.row(
                            game.id(),
                            game.game(),
                            game.playedAt(),
                            score.name(),
                            score.total(),
                            score.won(),
                            game.recorded(),
                            game.contested(),
                            score.rounds(),
                            score.turns(),
                            score.cost(),
                            score.costSquares()));
        };
    }

    private static Shown show(List<Result> game, MemberNames names) {
        var first = game.get(0);
        return new Shown(
                first.id(),
                first.kind,
                first.finishedAt.toString(),
                first.recordedDay != null,
                first.contested > 0,
                game.stream().map(row -> show(row, names)).sorted(BEST_FIRST).toList());
    }

    private static ShownScore show(Result row, MemberNames names) {
        var costs = row.costs;
        var name = names.of(row.memberId);
        return costs.rounds() == 0
                ? new ShownScore(name, row.memberId, row.total, row.wins > 0, null, null, null, null)
                : new ShownScore(
                        name,
                        row.memberId,
                        row.total,
                        row.wins > 0,
                        costs.rounds(),
                        costs.turns(),
                        Costs.points(costs.cost()),
                        Costs.points(costs.squares()));
    }

    private static List<@Nullable Object> cells(Shown game, ZoneId zone) {
        return Answers.cells(
                LocalDate.ofInstant(Instant.parse(game.playedAt()), zone),
                game.players().stream()
                        .map(score -> score.total() == null ? score.name() : score.name() + " " + score.total())
                        .collect(joining(", ")),
                game.players().stream()
                        .filter(ShownScore::won)
                        .map(ShownScore::name)
                        .collect(joining(", ")),
                game.id());
    }
}
