package cubilete.game.access;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one principal may do in one game. Every such check is here. */
public final class AccessPolicy {

    private final boolean isService;
    private final boolean needsSeat;
    private final Table table;

    private final Optional<String> holder;

    public AccessPolicy(Principal principal, Table table, Seats seats) {
        this.table = table;
        isService = principal instanceof Principal.Service;
        needsSeat = table.settings().hasSeats() && !isService;
        holder =
                needsSeat && principal instanceof Principal.Seat seat ? seats.holderOf(seat.token()) : Optional.empty();
    }

    public void require(Permission permission) {
        if (permission == Permission.SERVICE && !isService) {
            throw ErrorCode.NOT_ALLOWED.because("access.service-only");
        }
        if (needsSeat && permission != Permission.ANYONE && holder.isEmpty()) {
            throw ErrorCode.TOKEN_REQUIRED.because("access.token-required");
        }
        if (needsSeat && permission == Permission.HOST && !isHost()) {
            throw table.host()
                    .map(host -> ErrorCode.NOT_ALLOWED.because("access.host-only", "host", host.name()))
                    .orElseGet(() -> ErrorCode.NOT_ALLOWED.because("access.no-host"));
        }
    }

    /** The command as this principal may give it: a seat's is for its own player. */
    public Command authorise(Command command) {
        require(Permission.neededFor(command));
        if (command instanceof Command.Move move) {
            return move.by(playerFor(move.player()));
        } else if (command instanceof Command.Join join && join.bot() == null && isForKeptSeat(join)) {
            require(Permission.PLAYER);
            return new Command.Rejoin(requireNonNull(playerFor(join.name())), null);
        } else if (command instanceof Command.Resign resign) {
            // The host may free anyone's seat while the game waits.
            boolean freesSeat = resign.player() != null && table.status() == Status.WAITING && isHost();
            return freesSeat ? resign : new Command.Resign(playerFor(resign.player()));
        }
        return command;
    }

    /** As {@link #authorise}, for a line of a script, whose reply has no place for a token. */
    public Command authoriseLine(Command command) {
        if (command instanceof Command.Join && table.settings().hasSeats()) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-token-in-text");
        }
        return authorise(command);
    }

    /** The player to act for, given the one that a request names. */
    public @Nullable String playerFor(@Nullable String named) {
        if (holder.isEmpty()) {
            return named;
        }
        if (named != null && !Names.find(named, table.expected()).equals(holder)) {
            throw ErrorCode.NOT_ALLOWED.because("access.own-seat-only", "player", holder.get());
        }
        return holder.get();
    }

    /** The player whose token the principal holds, if any: one who is seated, or for whom a seat is kept. */
    public Optional<String> holder() {
        return holder;
    }

    /** As {@link #holder}, for a principal who must have one. */
    public String requireHolder() {
        var key = table.settings().hasSeats() ? "access.token-required" : "access.no-seats";
        return holder.orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because(key));
    }

    public void authoriseDeletion() {
        require(Permission.HOST);
        if (needsSeat && table.isPlaying() && table.active().stream().anyMatch(this::isAnotherPerson)) {
            throw ErrorCode.NOT_ALLOWED.because("access.others-playing");
        }
    }

    private boolean isForKeptSeat(Command.Join join) {
        return join.name() == null || holder.filter(table.invited()::contains).isPresent();
    }

    private boolean isAnotherPerson(Player player) {
        return player.isPerson() && !holder.equals(Optional.of(player.name()));
    }

    public boolean isHost() {
        return holder.isPresent() && holder.equals(table.host().map(Player::name));
    }
}
