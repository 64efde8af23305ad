package cubilete.club.service;

import cubilete.club.store.ClubGameRows;
import cubilete.club.store.ClubRows;
import cubilete.game.service.ClubGames;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Deletes what belongs to a deleted club, its games first, in steps that any replica can repeat. */
@Singleton
class ClubRemover {
    private static final int GAMES = 100;
    private static final int ROWS = 5_000;

    private final Database database;
    private final ClubGames games;
    private final JobRunner jobs;
    private final Instance<ClubFeature> features;

    ClubRemover(Database database, ClubGames games, JobRunner jobs, @Any Instance<ClubFeature> features) {
        this.features = features;
        this.database = database;
        this.games = games;
        this.jobs = jobs;
    }

    /** The first step, which is all that a small club needs. A failure here loses nothing. */
    void begin(UUID club) {
        jobs.run("A club's deletion", () -> step(club));
    }

    /** Returns whether it came further. */
    boolean step(UUID club) {
        return database.onOneServer(() -> removeSome(club));
    }

    private boolean removeSome(UUID club) {
        var deleted = database.run(sql -> ClubGameRows.remaining(sql, club, GAMES)).stream()
                .filter(games::delete)
                .toList();
        return database.inTransaction(sql -> {
            deleted.forEach(game -> ClubGameRows.forget(sql, club, game));
            if (ClubGameRows.remaining(sql, club, 1).isEmpty()) {
                ClubRows.purge(sql, club, features.stream().flatMap(feature -> feature.tables().stream()), ROWS);
                return true;
            }
            return !deleted.isEmpty();
        });
    }
}
