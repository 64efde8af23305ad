package cubilete.club.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import cubilete.club.store.ClubRows;
import cubilete.club.store.DepartureRows;
import cubilete.club.store.ResultRows;
import cubilete.club.store.SeatRows;
import cubilete.game.service.ClubGames;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Takes an erased member out of their games and results, in steps that any replica can repeat. */
@Singleton
class MemberEraser {
    private static final int GAMES = 50;
    private static final int RESULTS = 2_000;
    private static final Duration SLICE = Duration.ofSeconds(3);

    private final Cache<UUID, Boolean> failedLately =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(15)).build();
    private final Database database;
    private final ClubGames games;
    private final JobRunner jobs;
    private final Clock clock;

    MemberEraser(Database database, ClubGames games, JobRunner jobs, Clock clock) {
        this.database = database;
        this.games = games;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** What should not wait. {@link #step} does it too, so a failure here loses nothing. */
    void resign(DepartureRows.Departure departure) {
        jobs.run(
                "A resignation",
                () -> forASlice(database.run(sql -> SeatRows.of(sql, departure, true, GAMES)))
                        .forEach(seat -> attempt(() -> games.resign(seat.kind(), seat.gameId(), departure.member()))));
    }

    /** Returns whether it came further. A game that fails holds up no other. */
    boolean step(DepartureRows.Departure departure) {
        return database.onOneServer(() -> eraseSome(departure));
    }

    private boolean eraseSome(DepartureRows.Departure departure) {
        var seats = database.run(sql -> Stream.of(true, false)
                .flatMap(unfinished -> SeatRows.of(sql, departure, unfinished, GAMES).stream())
                .distinct()
                .toList());
        var done =
                forASlice(seats).filter(seat -> erase(seat, departure.member())).toList();
        return database.inTransaction(sql -> {
            // A report that is being counted may be adding a seat.
            ClubRows.lock(sql, departure.club());
            done.forEach(seat -> SeatRows.delete(sql, departure, seat.gameId()));
            boolean hasResults = !ResultRows.purge(sql, departure.club(), departure.member(), RESULTS);
            if (!hasResults && SeatRows.of(sql, departure, false, 1).isEmpty()) {
                DepartureRows.delete(sql, departure);
                return true;
            }
            return hasResults || !done.isEmpty();
        });
    }

    /** The name goes even if the resignation has to wait. */
    private boolean erase(SeatRows.Seat seat, UUID member) {
        if (failedLately.getIfPresent(seat.gameId()) != null) {
            return false;
        }
        boolean resigned = attempt(() -> games.resign(seat.kind(), seat.gameId(), member));
        boolean erased = attempt(() -> games.anonymise(seat.kind(), seat.gameId(), member)) && resigned;
        if (!erased) {
            failedLately.put(seat.gameId(), true);
        }
        return erased;
    }

    private boolean attempt(Runnable change) {
        return jobs.run("An erasure", change);
    }

    private Stream<SeatRows.Seat> forASlice(List<SeatRows.Seat> seats) {
        var end = clock.instant().plus(SLICE);
        return seats.stream().takeWhile(seat -> clock.instant().isBefore(end));
    }
}
