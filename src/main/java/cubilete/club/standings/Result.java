package cubilete.club.standings;

import static java.util.Objects.requireNonNull;

import cubilete.club.ClubKey;
import cubilete.game.GameReport;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one finished, rated game adds to one member's record. Retention leaves it. */
@Entity
@Table(name = "club_results")
@IdClass(Result.Key.class)
public class Result {

    static final double MILLION = 1e6;

    record Key(UUID clubId, UUID gameId, UUID memberId) {}

    @Id
    public UUID clubId;

    @Id
    public UUID gameId;

    @Id
    public UUID memberId;

    public String kind;
    public Instant finishedAt;

    /** 1 for a win among two or more members, and otherwise 0. */
    public int wins;

    public @Nullable Integer total;
    public int rounds;
    public int turns;

    /** Of their turns, in millionths of a point, so that sums are exact in any order. */
    long cost;

    /** The sum of each turn's cost squared, in millionths. */
    long squares;

    /** One for each member who played. {@code report} brings a result. */
    public static List<Result> of(ClubKey game, Instant finishedAt, GameReport report) {
        var verdicts = report.verdicts();
        var results = new ArrayList<Result>();
        verdicts.forEach((member, verdict) -> {
            var costs = verdict.costs().costs();
            var result = new Result();
            result.clubId = game.clubId();
            result.gameId = game.id();
            result.memberId = member;
            result.kind = requireNonNull(report.summary()).kind();
            result.finishedAt = finishedAt;
            result.wins = verdict.won() && verdicts.size() > 1 ? 1 : 0;
            result.total = verdict.total();
            result.rounds = verdict.costs().rounds();
            result.turns = costs.size();
            result.cost =
                    costs.stream().mapToLong(cost -> Math.round(cost * MILLION)).sum();
            result.squares = costs.stream()
                    .mapToLong(cost -> Math.round(cost * cost * MILLION))
                    .sum();
            results.add(result);
        });
        return results;
    }

    /** As in the standings, from this game alone; null without a turn. */
    public @Nullable Double skill() {
        return turns == 0 ? null : Math.round(-100 * (cost / MILLION) / turns * rounds) / 100.0;
    }
}
