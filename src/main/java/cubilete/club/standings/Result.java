package cubilete.club.standings;

import static java.util.Objects.requireNonNull;

import cubilete.club.ClubKey;
import cubilete.game.GameReport;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one finished, rated game, or one that was played elsewhere, adds to one member's record. Retention leaves it. */
@Entity
@Table(name = "club_results")
@IdClass(Result.Key.class)
public class Result {

    record Key(UUID clubId, UUID gameId, UUID memberId) {}

    @Id
    public UUID clubId;

    @Id
    public UUID gameId;

    @Id
    public UUID memberId;

    public String kind;
    public Instant finishedAt;

    /** 1 if two or more members played, and otherwise 0. */
    public int contested;

    /** 1 for a win that was contested. */
    public int wins;

    public @Nullable Integer total;

    @Embedded
    public Costs costs;

    /** Only for a game that was played elsewhere: its day as it was written. */
    public @Nullable LocalDate recordedDay;

    /** The id that such a game was given, unless that is {@link #gameId} itself. */
    public @Nullable String label;

    Result() {}

    public Result(
            ClubKey game,
            String kind,
            Instant finishedAt,
            boolean isContested,
            UUID member,
            boolean won,
            @Nullable Integer total,
            Costs costs) {
        clubId = game.clubId();
        gameId = game.id();
        memberId = member;
        this.kind = kind;
        this.finishedAt = finishedAt;
        contested = isContested ? 1 : 0;
        wins = won ? contested : 0;
        this.total = total;
        this.costs = costs;
    }

    /** One for each member who played. {@code report} brings a result. */
    public static List<Result> of(ClubKey game, Instant finishedAt, GameReport report) {
        var kind = requireNonNull(report.summary()).kind();
        var verdicts = report.verdicts();
        var results = new ArrayList<Result>();
        verdicts.forEach((member, verdict) -> results.add(new Result(
                game,
                kind,
                finishedAt,
                verdicts.size() > 1,
                member,
                verdict.won(),
                verdict.total(),
                Costs.of(verdict.costs()))));
        return results;
    }

    /** What the API calls its game. */
    public String id() {
        return label != null ? label : gameId.toString();
    }
}
