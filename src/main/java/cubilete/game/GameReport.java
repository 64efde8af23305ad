package cubilete.game;

import cubilete.engine.BotLevel;
import cubilete.engine.Status;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a club is told of a change to one of its games. It names people by their ids alone, so it holds nothing to erase.
 *
 * @param summary the game as the change left it; null once it is gone
 */
public record GameReport(
        Instant at, List<News> news, @Nullable Summary summary) {
    /** The stored words of these never change. */
    public enum Happening {
        CREATED,
        INVITED,
        STARTED,
        TURN_STARTED,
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
            @Nullable Instant deadline) {
        /** The members who are seated. */
        public List<UUID> members() {
            return players.stream().map(Seat::member).filter(Objects::nonNull).toList();
        }
    }

    /**
     * A member, or a computer player with its name.
     *
     * @param total once the game is finished, if {@link GameType#total} gives one
     * @param finish once the game is finished
     */
    public record Seat(
            @Nullable UUID member,
            @Nullable BotLevel bot,
            @Nullable String botName,
            boolean resigned,
            boolean won,
            @Nullable Integer total,
            @Nullable Finish finish) {}

    /**
     * How a player ended.
     *
     * @param place with no winner, all who did not resign share the first
     * @param points as the game shows them, however it ended; 0 in a game with no totals
     */
    public record Finish(int place, int points) {}

    public static GameReport ofGone(Happening type, Instant at) {
        return new GameReport(at, List.of(new News(type, null)), null);
    }

    public boolean tells(Happening type) {
        return news.stream().anyMatch(each -> each.type() == type);
    }
}
