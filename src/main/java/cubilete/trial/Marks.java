package cubilete.trial;

import cubilete.club.ClubRows;
import cubilete.club.member.MemberEvents;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Keeps each member's {@link Mark} level with their trials. Whoever calls it has locked the club. */
@Singleton
class Marks extends ClubRows<Mark, Mark.Key> {
    private final Trials trials;

    Marks(Trials trials) {
        super(Mark.class);
        this.trials = trials;
    }

    void begun(Trial trial) {
        var key = Mark.Key.of(trial);
        var mark = findByIdOptional(key).orElseGet(() -> new Mark(key));
        mark.attempts++;
        persist(mark);
    }

    void finished(Trial trial) {
        var mark = require(trial);
        if (mark.trialId != null) {
            trials.setRanked(mark.trialId, false);
        }
        mark.show(trial);
    }

    /** If it was the member's latest, the one before takes its place. */
    void deleted(Trial trial) {
        var mark = require(trial);
        if (trial.id.equals(mark.trialId)) {
            mark.showNone();
            trials.latestLike(trial).ifPresent(earlier -> {
                trials.setRanked(earlier.id, true);
                mark.show(earlier);
            });
        }
    }

    @Override
    public boolean purge(UUID club, int limit) {
        return trials.purge(club) || super.purge(club, limit);
    }

    void forget(@Observes MemberEvents.Left left) {
        delete("clubId = ?1 and memberId = ?2", left.club().id, left.member());
    }

    /** It is gone only if the member has just been erased. */
    private Mark require(Trial trial) {
        return findByIdOptional(Mark.Key.of(trial)).orElseThrow(Trial::notFound);
    }
}
