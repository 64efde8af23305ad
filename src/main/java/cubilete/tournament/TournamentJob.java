package cubilete.tournament;

import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.seating.Leavers;
import cubilete.platform.job.JobRunner;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.limits.Budget;
import cubilete.platform.limits.Budgets;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;

/** Does for a tournament what no request asks: it starts a round with {@code autoNext}, and resigns whoever an undo has left playing. */
@Singleton
class TournamentJob {

    @Inject
    Clubs clubs;

    @Inject
    Tournaments tournaments;

    @Inject
    Entrants entrants;

    @Inject
    Pairings pairings;

    @Inject
    Rounds rounds;

    @Inject
    Leavers leavers;

    @Inject
    Budgets budgets;

    void start(@Observes StartupEvent event, JobRunner jobs) {
        new WorkQueue<>(jobs, "Tournaments", 1, this::run).start(Duration.ofMillis(500), tournaments::due);
    }

    private boolean run(Tournaments.Due due) {
        try (var budget = budgets.ofRounds(due.lane())) {
            // No request pays for this round, so it waits while its lane's allowance is used up.
            budget.allowBulk();
            goOn(due, budget);
        }
        return false;
    }

    @Transactional
    void goOn(Tournaments.Due due, Budget budget) {
        var club = clubs.lockEvenIfDeleted(due.club())
                .filter(found -> !found.deleted)
                .orElseThrow(Club::notFound);
        var tournament = tournaments.require(club.id, due.id());
        rounds.catchUp(club, tournament);
        if (tournament.goesOnByItself()) {
            rounds.start(club, tournament, budget);
        } else {
            var withdrawn = entrants.leavers(tournament);
            for (var table : pairings.ofPresentRound(tournament)) {
                table.members.stream()
                        .filter(withdrawn::contains)
                        .forEach(member -> leavers.resign(table.id, member, budget));
            }
        }
        tournament.dueAt = null;
    }
}
