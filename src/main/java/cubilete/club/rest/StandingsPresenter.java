package cubilete.club.rest;

import cubilete.club.standings.Standing;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import jakarta.inject.Singleton;
import java.util.function.Consumer;

/** Renders a club's standings. */
@Singleton
class StandingsPresenter {

    /** {@code hasTotals} is false for a game that has only wins. */
    Answer page(Page<Standing> page, boolean hasTotals, Presentation how) {
        return Answers.page(
                how,
                "standings",
                page,
                hasTotals ? "club.view.standings" : "club.view.standings-by-wins",
                2,
                (row, language) -> {
                    var rate = row.winRate() == null ? null : language.percent(row.winRate());
                    return hasTotals
                            ? Answers.cells(
                                    row.rank(),
                                    row.name(),
                                    row.played(),
                                    row.wins(),
                                    row.mean(),
                                    row.best(),
                                    row.skill(),
                                    row.skillMargin(),
                                    rate)
                            : Answers.cells(row.rank(), row.name(), row.played(), row.wins(), rate);
                });
    }

    /** Heads the sheet, and returns what adds a row to it. */
    Consumer<Standing> sheet(Spreadsheet sheet) {
        sheet.row("rank", "member", "name", "played", "wins", "mean", "best", "skill", "skillMargin", "winRate");
        return row -> sheet.row(
                row.rank(),
                row.member(),
                row.name(),
                row.played(),
                row.wins(),
                row.mean(),
                row.best(),
                row.skill(),
                row.skillMargin(),
                row.winRate());
    }
}
