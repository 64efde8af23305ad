package cubilete.club.lifecycle;

import cubilete.club.ClubRows;
import cubilete.club.Clubs;
import cubilete.club.game.ClubGames;
import cubilete.club.game.Dispatcher;
import cubilete.game.owned.OwnedGames;
import cubilete.game.report.Outbox;
import cubilete.platform.job.JobRunner;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.retry.KeptAnswers;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Deletes what belongs to a deleted club, its games first, in batches. Each is one transaction, and any replica can do the next. */
@Singleton
public class ClubRemover {

    private static final int GAMES = 100;
    private static final int ROWS = 5_000;

    @Inject
    Clubs clubs;

    @Inject
    ClubGames listed;

    @Inject
    OwnedGames games;

    @Inject
    Outbox outbox;

    @Inject
    Dispatcher dispatcher;

    @Inject
    KeptAnswers answers;

    @Inject
    @All
    List<ClubRows<?, ?>> tables;

    @Inject
    JobRunner jobs;

    void start(@Observes StartupEvent event) {
        new WorkQueue<Clubs.Due>(jobs, "Deletions", 1, club -> step(club.id()))
                .start(Duration.ofSeconds(1), clubs::deleted);
    }

    /** The first batch, which takes all the games of a small club. A failure here loses nothing. */
    public void begin(UUID club) {
        jobs.call("A club's deletion", () -> step(club));
    }

    /** Returns whether there is more. */
    private boolean step(UUID club) {
        dispatcher.countAll(club);
        return removeSome(club);
    }

    @Transactional
    boolean removeSome(UUID id) {
        var club = clubs.lockEvenIfDeleted(id).filter(found -> found.deleted);
        if (club.isEmpty()) {
            return false;
        }
        var gone = new ArrayList<UUID>();
        JobRunner.forAMoment(listed.some(id, GAMES)).forEach(game -> {
            games.delete(game.id);
            listed.delete(game);
            gone.add(game.id);
        });
        if (!gone.isEmpty()) {
            // Nobody is left to hear of it.
            outbox.take(gone);
            return true;
        } else if (tables.stream().anyMatch(table -> table.purge(id, ROWS))) {
            return true;
        }
        answers.deleteAll(id);
        clubs.delete(club.get());
        return false;
    }
}
