package cubilete.club.log;

import cubilete.game.GameReport;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a club. It holds no member's name, so a renaming or an erasure rewrites nothing. It is stored
 * as JSON, so its components must keep their names.
 *
 * @param game the kind of game
 * @param players of a game that is deleted, since nothing else then says whose it was
 */
public record ClubEvent(
        Type type,
        Instant at,
        @Nullable UUID member,
        @Nullable String game,
        @Nullable UUID gameId,
        @Nullable Instant deadline,
        @Nullable List<GameReport.Seat> winners,
        @Nullable UUID tournament,
        @Nullable String tournamentName,
        @Nullable Integer round,
        @Nullable List<UUID> players) {

    /** Stored and shown as their words. */
    public enum Type {
        MEMBER_JOINED,
        MEMBER_CHANGED,
        MEMBER_LEFT,
        CODE_ISSUED,
        GAME_CREATED,
        INVITED,
        SEAT_LEFT,
        GAME_STARTED,
        TURN_STARTED,
        PLAYER_RESIGNED,
        GAME_FINISHED,
        GAME_REOPENED,
        GAME_CORRECTED,
        GAME_DELETED,
        RESULTS_CHANGED,
        PLAYER_ENTERED,
        PLAYER_WITHDREW,
        TOURNAMENT_CREATED,
        TOURNAMENT_CHANGED,
        TOURNAMENT_DELETED,
        ROUND_STARTED,
        ROUND_FINISHED,
        TOURNAMENT_FINISHED
    }

    /** An event in its place in the log, with a {@code mark} that another in that place would not have. */
    public record Entry(long seq, ClubEvent event, int mark) {}

    public ClubEvent {
        at = at.truncatedTo(ChronoUnit.MILLIS);
    }

    public static ClubEvent ofMember(Type type, UUID member, Instant at) {
        return new ClubEvent(type, at, member, null, null, null, null, null, null, null, null);
    }

    /** {@code last} is the game as it was last known. */
    public static ClubEvent ofGame(GameReport.Summary last, UUID gameId, GameReport report, GameReport.News news) {
        var type = switch (news.type()) {
            case CREATED -> Type.GAME_CREATED;
            case INVITED -> Type.INVITED;
            case LEFT -> Type.SEAT_LEFT;
            case STARTED -> Type.GAME_STARTED;
            case RESIGNED -> Type.PLAYER_RESIGNED;
            case TURN_STARTED -> Type.TURN_STARTED;
            case FINISHED -> Type.GAME_FINISHED;
            case REOPENED -> Type.GAME_REOPENED;
            case CORRECTED -> Type.GAME_CORRECTED;
            case DELETED, EXPIRED -> Type.GAME_DELETED;
        };
        var game = report.summary();
        var deadline = game != null && type == Type.TURN_STARTED ? game.deadline() : null;
        var winners = game != null && (type == Type.GAME_FINISHED || type == Type.GAME_CORRECTED)
                ? game.players().stream().filter(GameReport.Seat::won).toList()
                : null;
        return new ClubEvent(
                type,
                report.at(),
                news.member(),
                last.kind(),
                gameId,
                deadline,
                winners,
                null,
                null,
                null,
                type == Type.GAME_DELETED ? last.expected() : null);
    }

    /** The game or the tournament that it is about, if any. */
    public Optional<UUID> topic() {
        return Optional.ofNullable(gameId != null ? gameId : tournament);
    }

    /** Those whose names it needs. */
    public Stream<UUID> members() {
        var winning = winners == null ? Stream.<UUID>empty() : winners.stream().map(GameReport.Seat::member);
        return Stream.concat(Stream.ofNullable(member), winning).filter(Objects::nonNull);
    }
}
