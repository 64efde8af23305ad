package cubilete.trial;

import com.google.common.collect.ObjectArrays;
import cubilete.club.ClubKey;
import cubilete.club.MemberRows;
import cubilete.platform.retry.Overtaken;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stored trials. Each is keyed by its own id, which is all that its routes know, so what looks for several finds their ids first. */
@Singleton
class Trials implements PanacheRepositoryBase<Trial, UUID>, MemberRows {
    private static final int BATCH = 100;

    /** A copy, which only {@link #save} stores. */
    Trial require(UUID id) {
        var trial = find("id", id).singleResultOptional().orElseThrow(Trial::notFound);
        getEntityManager().detach(trial);
        return trial;
    }

    /** Stores a step, unless another request has stored that step first. */
    @Transactional
    void save(Trial trial) {
        change(
                "step = ?1, moves = ?2, report = ?3, ranked = ?4, changedAt = ?5 where id = ?6 and step = ?1 - 1",
                trial.step,
                trial.moves,
                trial.report,
                trial.ranked,
                trial.changedAt,
                trial.id);
    }

    void setRanked(UUID id, boolean ranked) {
        change("ranked = ?1 where id = ?2", ranked, id);
    }

    /** Among the finished trials of the same member under the same rules. */
    Optional<Trial> latestLike(Trial other) {
        return find(
                        "clubId = ?1 and memberId = ?2 and rules = ?3 and report is not null order by changedAt desc",
                        other.clubId,
                        other.memberId,
                        other.rules)
                .firstResultOptional();
    }

    /** One batch of the unfinished. Returns whether more may be waiting, as do the methods below. */
    boolean sweepIdle(Instant cutoff) {
        return deleteSome("report is null and changedAt < ?1", cutoff);
    }

    boolean sweepOld(Instant cutoff) {
        return deleteSome("not ranked and changedAt < ?1", cutoff);
    }

    boolean purge(UUID club) {
        return deleteSome("clubId = ?1", club);
    }

    @Override
    public boolean purge(ClubKey member) {
        return deleteSome("clubId = ?1 and memberId = ?2", member.clubId(), member.id());
    }

    private boolean deleteSome(String condition, Object... values) {
        var query = getEntityManager()
                .createQuery("select id from Trial where " + condition, UUID.class)
                .setMaxResults(BATCH);
        IntStream.range(0, values.length).forEach(at -> query.setParameter(at + 1, values[at]));
        var ids = query.getResultList();
        ids.forEach(
                id -> deleteIfStill(condition + " and id = ?" + (values.length + 1), ObjectArrays.concat(values, id)));
        return ids.size() == BATCH;
    }

    @Transactional
    void deleteIfStill(String condition, Object[] values) {
        delete(condition, values);
    }

    private void change(String update, @Nullable Object... values) {
        if (update(update, values) == 0) {
            throw new Overtaken();
        }
    }
}
