package cubilete.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One member's trials under one set of a club's rules: how many they have begun, and the latest that they have finished. */
@Entity
@Table(name = "club_marks")
@IdClass(Mark.Key.class)
class Mark {
    /** A report has nine decimals. */
    static final double SKILL_UNITS = 1e9;

    record Key(UUID clubId, UUID rules, UUID memberId) {
        static Key of(Trial trial) {
            return new Key(requireNonNull(trial.clubId), digest(trial.rules), requireNonNull(trial.memberId));
        }
    }

    @Id
    UUID clubId;

    @Id
    UUID rules;

    @Id
    UUID memberId;

    int attempts;

    /** Null, as is the rest, while they have finished none. */
    @Nullable
    UUID trialId;

    @Nullable
    Instant finishedAt;

    /** In {@link #SKILL_UNITS}. */
    @Nullable
    Long skill;

    @Nullable
    Double skillMargin;

    Mark() {}

    Mark(Key key) {
        clubId = key.clubId();
        rules = key.rules();
        memberId = key.memberId();
    }

    /** Of rules in full. If the way in which they are written ever changes, a migration must renew the stored digests. */
    static UUID digest(String rules) {
        return UUID.nameUUIDFromBytes(rules.getBytes(UTF_8));
    }

    void show(Trial finished) {
        var report = finished.report();
        trialId = finished.id;
        finishedAt = finished.changedAt.truncatedTo(ChronoUnit.MILLIS);
        skill = Math.round(report.skill() * SKILL_UNITS);
        skillMargin = report.skillMargin();
    }

    void showNone() {
        trialId = null;
        finishedAt = null;
        skill = null;
        skillMargin = null;
    }
}
