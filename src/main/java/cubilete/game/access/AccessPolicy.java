package cubilete.game.access;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.text.Ids;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one principal may do in one game. Every such check is here, or for a club's own affairs in {@link ClubPolicy}. */
public final class AccessPolicy {
    /** Enough for a table and its guests. Each costs a read, and a script could name thousands. */
    private static final int MAX_NAMED = 50;

    private final Map<String, Optional<Principal.Member>> found = new HashMap<>();
    private final boolean isService;
    private final boolean needsSeat;
    private final Table table;
    private final @Nullable ClubTie tie;
    private final ClubPolicy inClub;
    private final ClubDirectory clubs;
    private final Optional<String> holder;

    AccessPolicy(Principal principal, Table table, Seats seats, ClubDirectory clubs) {
        this.table = table;
        this.clubs = clubs;
        tie = seats.club();
        inClub = new ClubPolicy(tie == null ? Principal.ANYONE : principal);
        isService = principal instanceof Principal.Service;
        needsSeat = table.settings().hasSeats() && !isService;
        if (tie != null && principal instanceof Principal.Member member) {
            holder = tie.seatOf(member.id(), table);
        } else {
            holder = needsSeat && principal instanceof Principal.Seat seat
                    ? seats.holderOf(seat.token())
                    : Optional.empty();
        }
    }

    public void require(Permission permission) {
        if (permission == Permission.SERVICE && !isService) {
            throw ErrorCode.NOT_ALLOWED.because("access.service-only");
        }
        if (!needsSeat) {
            return;
        }
        if (tie != null) {
            inClub.requireMember();
        }
        if (permission == Permission.REFEREE && tie != null) {
            inClub.requireOrganiser();
        }
        if (permission != Permission.ANYONE && holder.isEmpty() && !inClub.actsAsOrganiser()) {
            throw tie == null
                    ? ErrorCode.TOKEN_REQUIRED.because("access.token-required")
                    : ErrorCode.NOT_ALLOWED.because("access.no-seat");
        }
        if (permission == Permission.HOST && !actsAsHost()) {
            throw table.host()
                    .map(host -> ErrorCode.NOT_ALLOWED.because("access.host-only", "host", host.name()))
                    .orElseGet(() -> ErrorCode.NOT_ALLOWED.because("access.no-host"));
        }
    }

    /** For a repeat. */
    public void require(Need need) {
        if (need == Need.ORGANISER) {
            inClub.requireOrganiser();
        } else if (need == Need.SEAT) {
            require(Permission.PLAYER);
        }
    }

    /** What a repeat of the request that left that table will need. Only a game that waits can take a seat away. */
    public Need need(Table after) {
        if (inClub.hasActedAsOrganiser()) {
            return Need.ORGANISER;
        }
        return after.status() == Status.WAITING
                        && holder.filter(after.expected()::contains).isPresent()
                ? Need.SEAT
                : Need.TOKEN;
    }

    /** The command as this principal may give it: a seat's is for its own player. */
    public Command authorise(Command command) {
        require(Permission.neededFor(command));
        if (command instanceof Command.Move move) {
            return move.by(playerFor(move.player()));
        } else if (command instanceof Command.Correction correction) {
            return correction.of(nameHere(correction.player()));
        } else if (command instanceof Command.Join join && join.bot() == null && tie == null && isForKeptSeat(join)) {
            require(Permission.PLAYER);
            return new Command.Rejoin(requireNonNull(playerFor(join.name())), null);
        } else if (command instanceof Command.Resign resign) {
            // The host may free anyone's seat while the game waits.
            boolean freesSeat = resign.player() != null
                    && table.status() == Status.WAITING
                    && !isOwn(resign.player())
                    && actsAsHost();
            return new Command.Resign(freesSeat ? nameHere(resign.player()) : playerFor(resign.player()));
        }
        return command;
    }

    /** As {@link #authorise}, for a line of a script, whose reply has no place for a token. */
    public Command authoriseLine(Command command) {
        if (command instanceof Command.Join && table.settings().hasSeats() && tie == null) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-token-in-text");
        }
        return authorise(command);
    }

    /** The player to act for, given the one that a request names. */
    private @Nullable String playerFor(@Nullable String named) {
        if (named == null) {
            return inClub.isOrganiser()
                    ? holder.orElseThrow(() -> ErrorCode.NOT_ALLOWED.because("access.name-the-player"))
                    : holder.orElse(null);
        } else if (isOwn(named)) {
            return holder.orElseThrow();
        } else if (!inClub.actsAsOrganiser() && holder.isPresent()) {
            throw ErrorCode.NOT_ALLOWED.because("access.own-seat-only", "player", holder.get());
        }
        return nameHere(named);
    }

    private boolean isOwn(String named) {
        return holder.isPresent()
                && Names.find(requireNonNull(nameHere(named)), table.expected()).equals(holder);
    }

    /** What this game calls someone, whom a request in a club may name by their id or by a newer name. */
    private @Nullable String nameHere(@Nullable String named) {
        if (tie == null || named == null) {
            return named;
        }
        // An id comes first, since a computer player may be called anything.
        return Ids.parse(named)
                .or(() -> Names.find(named, table.expected()).isPresent()
                        ? Optional.empty()
                        : find(named).map(Principal.Member::id))
                .flatMap(tie::nameOf)
                .orElse(named);
    }

    /** The member to seat in a club's game, given the one that a request names. */
    public Principal.Member memberToSeat(@Nullable String named) {
        var member = named == null ? inClub.requireMember() : memberToInvite(named);
        if (!isService && !member.id().equals(inClub.requireMember().id()) && !inClub.actsAsOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because("access.seat-only-yourself", "player", member.name());
        }
        return member;
    }

    /** For seating a member for whom no seat is kept. */
    public void authoriseUninvited() {
        if (table.settings().isByInvitation()
                && table.status() == Status.WAITING
                && !isService
                && !inClub.actsAsOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because("access.not-invited");
        }
    }

    public Principal.Member memberToInvite(String named) {
        return find(named).orElseThrow(() -> ClubDirectory.notFound(named));
    }

    /** The principal, if they are a member of the game's club. */
    public Optional<Principal.Member> member() {
        return inClub.member();
    }

    public boolean isOrganiser() {
        return inClub.isOrganiser();
    }

    /** The player whose token the principal holds, if any: one who is seated, or for whom a seat is kept. */
    public Optional<String> holder() {
        return holder;
    }

    /** As {@link #holder}, for a principal who must have one. */
    public String requireHolder() {
        require(Permission.ANYONE);
        var key = table.settings().hasSeats() ? "access.token-required" : "access.no-seats";
        return holder.orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because(key));
    }

    public void authoriseDeletion() {
        require(Permission.HOST);
        if (!needsSeat || inClub.isOrganiser()) {
            return;
        }
        if (tie != null && table.status() != Status.WAITING) {
            throw ErrorCode.NOT_ALLOWED.because("access.started-in-club");
        }
        if (table.isPlaying() && table.active().stream().anyMatch(this::isAnotherPerson)) {
            throw ErrorCode.NOT_ALLOWED.because("access.others-playing");
        }
    }

    public boolean isHost() {
        return hasHostsSeat() || inClub.isOrganiser();
    }

    private boolean actsAsHost() {
        return hasHostsSeat() || inClub.actsAsOrganiser();
    }

    private boolean hasHostsSeat() {
        return holder.isPresent() && holder.equals(table.host().map(Player::name));
    }

    private Optional<Principal.Member> find(String named) {
        if (found.size() > MAX_NAMED) {
            throw ErrorCode.TOO_LARGE.because("limit.members-named", "max", MAX_NAMED);
        }
        return found.computeIfAbsent(
                named, any -> clubs.find(requireNonNull(tie).club(), named));
    }

    private boolean isForKeptSeat(Command.Join join) {
        return join.name() == null || holder.filter(table.invited()::contains).isPresent();
    }

    private boolean isAnotherPerson(Player player) {
        return player.isPerson() && !holder.equals(Optional.of(player.name()));
    }
}
