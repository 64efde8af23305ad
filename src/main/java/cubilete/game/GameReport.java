package cubilete.game;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import cubilete.engine.BotLevel;
import cubilete.engine.Status;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an owner is told of a change to one of its games, with all that it needs to count it. It names people by their ids
 * alone, so it holds nothing to erase. These records are stored as JSON, so their components must keep their names.
 *
 * @param summary the game as the change left it; null once it is gone
 * @param judged by member, where the game's log says more of a new result than its summary does
 */
public record GameReport(
        Instant at,
        List<News> news,
        @JsonProperty("game") @Nullable Summary summary,
        @Nullable Map<UUID, Verdict> judged) {

    public enum Happening {
        CREATED,
        INVITED,
        /** A seat, taken or kept, is given up before the start. */
        LEFT,
        STARTED,
        TURN_STARTED,
        /** And the others play on. */
        RESIGNED,
        FINISHED,
        REOPENED,
        CORRECTED,
        DELETED,
        /** Deleted by retention, which leaves its result standing. */
        EXPIRED
    }

    /** One thing that happened, and to whom. */
    public record News(Happening type, @Nullable UUID member) {}

    /**
     * A game in brief.
     *
     * @param everyone the members whose names it holds, those who left included
     * @param open whether any member may take a seat
     * @param declined whether it waits by invitation, with nobody left to play against
     * @param scores of its players, once a game that has no totals is finished
     */
    public record Summary(
            String kind,
            Status status,
            boolean rated,
            Instant createdAt,
            List<Seat> players,
            List<UUID> invited,
            List<UUID> everyone,
            @Nullable UUID toPlay,
            @Nullable Instant deadline,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean open,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean declined,
            @Nullable List<Integer> scores) {

        /** The members who are seated. */
        public List<UUID> members() {
            return players.stream().map(Seat::member).filter(Objects::nonNull).toList();
        }

        /** Those who are seated or invited. */
        public List<UUID> expected() {
            return Stream.concat(members().stream(), invited.stream()).toList();
        }

        /** Whether the game goes on, and the member has not resigned from it or has a seat kept. */
        public boolean awaits(UUID member) {
            return status != Status.FINISHED
                    && (invited.contains(member)
                            || players.stream().anyMatch(seat -> member.equals(seat.member()) && !seat.resigned()));
        }
    }

    /**
     * A member, or a computer player with its name. The last three come with the game's end.
     *
     * @param place with no winner, all who did not resign share the first
     * @param points as the game shows them, however it ended; 0 in a game with no totals
     * @param total if {@link GameType#total} gives one
     */
    public record Seat(
            @Nullable UUID member,
            @Nullable BotLevel bot,
            @Nullable String botName,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean resigned,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean won,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int place,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int points,
            @Nullable Integer total) {}

    public static GameReport ofGone(Happening type, Instant at) {
        return new GameReport(at, List.of(new News(type, null)), null, null);
    }

    public GameReport judgedAs(Map<UUID, Verdict> verdicts) {
        return new GameReport(at, news, summary, verdicts);
    }

    public boolean tells(Happening type) {
        return news.stream().anyMatch(each -> each.type() == type);
    }

    /** Whether any result that the game had no longer stands. */
    public boolean changesResult() {
        return Stream.of(Happening.FINISHED, Happening.REOPENED, Happening.CORRECTED, Happening.DELETED)
                .anyMatch(this::tells);
    }

    /** Whether a rated game has finished, or has another result than before. */
    public boolean bringsResult() {
        return summary != null && summary.rated() && summary.status() == Status.FINISHED && changesResult();
    }

    /** By member, for a report that brings a result. */
    public Map<UUID, Verdict> verdicts() {
        return judged != null
                ? judged
                : requireNonNull(summary).players().stream()
                        .filter(seat -> seat.member() != null)
                        .collect(toMap(
                                Seat::member,
                                seat -> new Verdict(seat.won(), seat.total(), seat.points(), TurnCosts.NONE)));
    }
}
