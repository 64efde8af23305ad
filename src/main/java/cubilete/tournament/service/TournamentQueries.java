package cubilete.tournament.service;

import cubilete.club.Club;
import cubilete.club.service.ClubQueries;
import cubilete.club.service.ClubQueries.Named;
import cubilete.platform.db.Database;
import cubilete.platform.db.Sql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import cubilete.tournament.Scoreboard;
import cubilete.tournament.Tournament;
import cubilete.tournament.store.EntrantRows;
import cubilete.tournament.store.TournamentRows;
import cubilete.tournament.view.TournamentPresenter;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Reads tournaments, which anyone who has their club's id may. */
@Singleton
public class TournamentQueries {

    /** One player at one table or in the standings, with the longest name: as a row, as a tree and as an answer. */
    private static final long MEMORY_PER_SEAT = 1_200;

    private static final int SEATS_PER_REQUEST = 1_000;

    private final Database database;
    private final ClubQueries clubs;

    TournamentQueries(Database database, ClubQueries clubs) {
        this.database = database;
        this.clubs = clubs;
    }

    public Named<Scoreboard> read(Club club, UUID id, Budget budget) {
        var scoreboard = database.run(sql -> inFull(sql, TournamentRows.require(sql, club.id(), id), budget));
        return new Named<>(scoreboard, clubs.names(club.id(), scoreboard.members()));
    }

    public Named<Page<TournamentPresenter.Listed>> list(Club club, Optional<Cursor> after, int limit, Budget budget) {
        var page = database.run(sql -> Page.of(
                        TournamentRows.list(sql, club.id(), after.orElse(Cursor.TOP), limit + 1),
                        limit,
                        each -> Cursor.of(each.createdAt(), each.id()))
                .map(each -> new TournamentPresenter.Listed(each, EntrantRows.countPlayers(sql, each))));
        var winners = page.items().stream()
                .flatMap(each -> each.tournament().winners().stream())
                .toList();
        budget.hold(winners.size() * MEMORY_PER_SEAT);
        return new Named<>(page, clubs.names(club.id(), winners.stream()));
    }

    static Scoreboard inFull(Sql sql, Tournament tournament, Budget budget) {
        int seats = EntrantRows.countAll(sql, tournament) * (tournament.round() + 1);
        if (seats >= SEATS_PER_REQUEST) {
            budget.spend(seats / SEATS_PER_REQUEST);
        }
        budget.hold(seats * MEMORY_PER_SEAT);
        return TournamentRows.inFull(sql, tournament);
    }
}
