package cubilete.club.service;

import cubilete.club.store.ClubRows;
import cubilete.club.store.ResultRows;
import cubilete.club.store.SeatRows;
import cubilete.game.service.ClubGames;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.UUID;
import java.util.stream.Stream;

/** Takes an erased member out of their games and results, in steps that any replica can repeat. */
@Singleton
class MemberEraser {
    private static final int GAMES = 50;
    private static final int RESULTS = 2_000;

    private final Database database;
    private final ClubGames games;
    private final JobRunner jobs;

    MemberEraser(Database database, ClubGames games, JobRunner jobs) {
        this.database = database;
        this.games = games;
        this.jobs = jobs;
    }

    /** What should not wait. {@link #step} does it too, so a failure here loses nothing. */
    void resign(SeatRows.Departure departure) {
        jobs.run(
                "A resignation",
                () -> database.run(sql -> SeatRows.of(sql, departure, true, GAMES))
                        .forEach(seat -> games.resign(seat.kind(), seat.gameId(), departure.member())));
    }

    /** Returns whether it came further. A game that fails holds up no other. */
    boolean step(SeatRows.Departure departure) {
        var seats = database.run(sql -> Stream.of(true, false)
                .flatMap(unfinished -> SeatRows.of(sql, departure, unfinished, GAMES).stream())
                .distinct()
                .toList());
        var done = new ArrayList<UUID>();
        for (var seat : seats) {
            jobs.run("An erasure", () -> {
                games.resign(seat.kind(), seat.gameId(), departure.member());
                games.anonymise(seat.kind(), seat.gameId(), departure.member());
                done.add(seat.gameId());
            });
        }
        return database.inTransaction(sql -> {
            // A report that is being counted may be adding a seat.
            ClubRows.lock(sql, departure.club());
            done.forEach(game -> SeatRows.delete(sql, departure, game));
            boolean hasResults = !ResultRows.purge(sql, departure.club(), departure.member(), RESULTS);
            if (!hasResults && SeatRows.of(sql, departure, false, 1).isEmpty()) {
                SeatRows.conclude(sql, departure);
                return true;
            }
            return hasResults || !done.isEmpty();
        });
    }
}
