package cubilete.game.access;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import cubilete.platform.access.Need;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one caller may do in one game. {@link TokenPolicy} is for a game that has no owner. An owner brings its own, and
 * may have stewards, who act for any player and as the host.
 */
public abstract class AccessPolicy {

    protected final Table table;
    protected final Caller caller;
    private final Optional<String> holder;
    private boolean anyoneStarts;

    protected AccessPolicy(Table table, Caller caller, Optional<String> holder) {
        this.table = table;
        this.caller = caller;
        this.holder = holder;
    }

    /** For one change. */
    public abstract Usher usher();

    /** Adds the caller's {@code name}, and whatever else is known of them. Refuses a stranger. */
    public abstract void introduce(ObjectNode json);

    /** In a game with seats, refuses a caller who is not known, or has no seat where that permission needs one. */
    protected abstract void admit(Permission permission);

    protected boolean isSteward() {
        return false;
    }

    /** What this game calls someone whom a request names. */
    protected String nameHere(String named) {
        return named;
    }

    /** For a game that has waited too long for its host. */
    public final void letAnyoneStart() {
        anyoneStarts = true;
    }

    public final void require(Permission permission) {
        if (permission == Permission.SERVICE && !caller.isService()) {
            throw ErrorCode.NOT_ALLOWED.because("access.service-only");
        }
        if (!needsSeat()) {
            return;
        }
        admit(permission);
        boolean needsHost = permission == Permission.HOST || (permission == Permission.STARTER && !anyoneStarts);
        if (needsHost && !actsAsHost()) {
            throw table.host()
                    .map(host -> ErrorCode.NOT_ALLOWED.because("access.host-only", "host", host.name()))
                    .orElseGet(() -> ErrorCode.NOT_ALLOWED.because("access.no-host"));
        }
    }

    /** For a repeat. */
    public final void require(Need need) {
        require(
                switch (need) {
                    case NOTHING, TOKEN -> Permission.ANYONE;
                    case SEAT -> Permission.PLAYER;
                    case ORGANISER -> Permission.REFEREE;
                });
    }

    /** Notes what a repeat must show to get the kept answer. Only a game that is still waiting can take a seat away. */
    public final void noteNeed(Table after) {
        if (caller.need() != Need.ORGANISER) {
            boolean keepsSeat = after.status() == Status.WAITING
                    && holder.filter(after.expected()::contains).isPresent();
            caller.reliesOn(keepsSeat ? Need.SEAT : Need.TOKEN);
        }
    }

    /** The command as this caller may give it: a seat's is for its own player. */
    public Command authorise(Command command) {
        require(Permission.neededFor(command));
        if (command instanceof Command.Move move) {
            return move.by(playerFor(move.player()));
        } else if (command instanceof Command.Correction correction && correction.player() != null) {
            return correction.of(nameHere(correction.player()));
        } else if (command instanceof Command.Resign resign) {
            var named = resign.player();
            // The host may free anyone's seat while the game waits.
            if (named != null && table.status() == Status.WAITING && !isOwn(named) && actsAsHost()) {
                return new Command.Resign(nameHere(named));
            }
            return new Command.Resign(playerFor(named));
        }
        return command;
    }

    /** As {@link #authorise}, for a line of a script. It is asked before the script runs too, so it must not depend on that. */
    public Command authoriseLine(Command command) {
        return authorise(command);
    }

    public void authoriseDeletion() {
        require(Permission.HOST);
        if (needsSeat()
                && !isSteward()
                && table.isPlaying()
                && table.active().stream().anyMatch(this::isAnotherPerson)) {
            throw ErrorCode.NOT_ALLOWED.because("access.others-playing");
        }
    }

    /** The caller's own player, if any: one who is seated, or for whom a seat is kept. */
    public final Optional<String> holder() {
        return holder;
    }

    /** As {@link #holder}, for a caller who must have one. */
    public final String requireHolder() {
        var key = table.settings().hasSeats() ? "access.token-required" : "access.no-seats";
        return holder.orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because(key));
    }

    public final boolean isHost() {
        return hasHostsSeat() || isSteward();
    }

    /** As {@link #isSteward}, for what is allowed on no other ground. */
    protected final boolean actsAsSteward() {
        if (isSteward()) {
            caller.reliesOn(Need.ORGANISER);
        }
        return isSteward();
    }

    /** The player to act for, given the one that a request names. */
    protected final @Nullable String playerFor(@Nullable String named) {
        if (named == null) {
            return isSteward()
                    ? holder.orElseThrow(() -> ErrorCode.NOT_ALLOWED.because("access.name-the-player"))
                    : holder.orElse(null);
        } else if (isOwn(named)) {
            return holder.orElseThrow();
        } else if (!actsAsSteward() && holder.isPresent()) {
            throw ErrorCode.NOT_ALLOWED.because("access.own-seat-only", "player", holder.get());
        }
        return nameHere(named);
    }

    private boolean needsSeat() {
        return table.settings().hasSeats() && !caller.isService();
    }

    private boolean isOwn(String named) {
        return holder.isPresent()
                && Names.find(nameHere(named), table.expected()).equals(holder);
    }

    private boolean actsAsHost() {
        return hasHostsSeat() || actsAsSteward();
    }

    private boolean hasHostsSeat() {
        return holder.isPresent() && holder.equals(table.host().map(Player::name));
    }

    private boolean isAnotherPerson(Player player) {
        return player.isPerson() && !holder.equals(Optional.of(player.name()));
    }
}
