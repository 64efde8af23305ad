package cubilete.table;

import java.util.List;
import java.util.Locale;

/** Why a request is refused. Clients switch on these, so they never change. */
public enum Code {
    INVALID_REQUEST,
    TOKEN_REQUIRED,
    NOT_ALLOWED,
    DICE_NOT_ALLOWED,
    GAME_NOT_FOUND,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    PLAYER_EXISTS,
    UNKNOWN_PLAYER,
    GAME_FULL,
    NOT_ENOUGH_PLAYERS,
    GAME_NOT_STARTED,
    GAME_STARTED,
    GAME_NOT_FINISHED,
    GAME_FINISHED,
    NOT_YOUR_TURN,
    ROLL_FIRST,
    NO_ROLLS_LEFT,
    DICE_NOT_ON_TABLE,
    BOX_CLOSED,
    BOX_NOT_ALLOWED,
    NOTHING_TO_UNDO,
    VERSION_MISMATCH,
    TOO_LARGE,
    IDEMPOTENCY_KEY_REUSED,
    TOO_MANY_REQUESTS,
    INTERNAL_ERROR,
    UNAVAILABLE;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A refusal for this reason, with a sentence that tells the caller what to do. */
    public Refusal because(String detail) {
        return new Refusal(this, detail, List.of());
    }
}
