package cubilete.error;

import cubilete.text.Message;
import cubilete.text.Words;
import java.util.List;

/** Why a request is refused, with the HTTP status that says so. Clients switch on these, so they never change. */
public enum ErrorCode {
    INVALID_REQUEST(400),
    TOKEN_REQUIRED(401),
    API_KEY_REQUIRED(401),
    NOT_ALLOWED(403),
    DICE_NOT_ALLOWED(403),
    GAME_NOT_FOUND(404),
    CLUB_NOT_FOUND(404),
    MEMBER_NOT_FOUND(404),
    TOURNAMENT_NOT_FOUND(404),
    TRIAL_NOT_FOUND(404),
    RESULT_NOT_FOUND(404),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    PLAYER_EXISTS(409),
    UNKNOWN_PLAYER(409),
    GAME_FULL(409),
    NOT_ENOUGH_PLAYERS(409),
    GAME_NOT_STARTED(409),
    GAME_STARTED(409),
    GAME_NOT_FINISHED(409),
    GAME_FINISHED(409),
    NOT_YOUR_TURN(409),
    ROLL_FIRST(409),
    NO_ROLLS_LEFT(409),
    DICE_NOT_ON_TABLE(409),
    BOX_CLOSED(409),
    BOX_NOT_ALLOWED(409),
    NOTHING_TO_UNDO(409),
    MEMBER_EXISTS(409),
    RESULT_DIFFERS(409),
    CLUB_FULL(409),
    LAST_ORGANISER(409),
    TOO_MANY_INVITATIONS(409),
    ROUND_NOT_FINISHED(409),
    TOURNAMENT_FINISHED(409),
    VERSION_MISMATCH(412),
    TOO_LARGE(413),
    UNSUPPORTED_MEDIA_TYPE(415),
    IDEMPOTENCY_KEY_REUSED(422),
    TOO_MANY_REQUESTS(429),
    INTERNAL_ERROR(500),
    UNAVAILABLE(503);

    private final int status;

    ErrorCode(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    public String word() {
        return Words.hyphenated(this);
    }

    /** A refusal for this reason, with the {@link Message} that tells the caller what to do. */
    public Refusal because(String key, Object... namesAndValues) {
        return new Refusal(this, Message.of(key, namesAndValues), List.of());
    }
}
