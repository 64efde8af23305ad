package cubilete.service;

import cubilete.table.Code;
import cubilete.table.Names;
import cubilete.table.Status;
import cubilete.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * The caller, as a game knows them.
 *
 * @param name whose token came with the request; null where none is asked for
 */
record Actor(@Nullable String name) {

    static final Actor ANYONE = new Actor(null);

    static Actor of(Match<?> match, String token, Role role) {
        if (role == Role.ANYONE || !match.table().settings().hasSeats()) {
            return ANYONE;
        }
        var actor = new Actor(
                match.seats()
                        .holderOf(token)
                        .orElseThrow(
                                () -> Code.TOKEN_REQUIRED.because(
                                        "This game has seats. Send the token that you got on joining it, as Authorization: Bearer <token>.")));
        if (role == Role.HOST && !actor.isHost(match.table())) {
            throw Code.NOT_ALLOWED.because("Only the host may do this. Ask "
                    + match.table().host().orElseThrow().name() + ".");
        }
        return actor;
    }

    /** The player to act for, given the one that the request names. */
    @Nullable
    String playsAs(@Nullable String named) {
        if (name == null) {
            return named;
        }
        if (named != null && !Names.key(named).equals(Names.key(name))) {
            throw Code.NOT_ALLOWED.because("This token is " + name + "'s. Nobody may act for another player.");
        }
        return name;
    }

    /** Like {@link #playsAs}, but the host may free anyone's seat while the game waits. */
    @Nullable
    String resigns(@Nullable String named, Table table) {
        return named != null && table.status() == Status.WAITING && isHost(table) ? named : playsAs(named);
    }

    void requireNobodyElsePlaying(Table table) {
        if (name != null
                && table.isPlaying()
                && table.active().stream()
                        .anyMatch(other -> other.isPerson() && !other.name().equals(name))) {
            throw Code.NOT_ALLOWED.because("Someone else is still playing. Let the game finish before deleting it.");
        }
    }

    private boolean isHost(Table table) {
        return table.host().filter(host -> host.name().equals(name)).isPresent();
    }
}
