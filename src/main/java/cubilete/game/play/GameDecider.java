package cubilete.game.play;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Owner;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Seats;
import cubilete.game.access.TokenPolicy;
import cubilete.game.read.GameLogs;
import cubilete.game.read.GameQueries;
import cubilete.game.report.Reporter;
import cubilete.platform.access.Caller;
import cubilete.platform.compute.ComputePool;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Works out what a request does to a game. It stores nothing of it. */
@Singleton
public class GameDecider {

    private final GameQueries queries;
    private final GameLogs logs;
    private final Owner owner;
    private final ComputePool compute;
    private final Clock clock;

    GameDecider(GameQueries queries, GameLogs logs, Owner owner, ComputePool compute, Clock clock) {
        this.queries = queries;
        this.logs = logs;
        this.owner = owner;
        this.compute = compute;
        this.clock = clock;
    }

    public AccessPolicy policy(Table table, Seats seats, Caller caller) {
        return seats.tie() == null ? new TokenPolicy(table, seats, caller) : owner.policy(seats.tie(), table, caller);
    }

    public <G extends Game<G>> Decision<G> create(GameType<G> type, UUID id, NewGame game, Caller caller) {
        var blank = StoredGame.blank(type, id, game, caller.budget().lane(), clock.instant());
        return new Decision<>(
                blank,
                open(
                        blank,
                        game.arrivals(),
                        !game.settings().hasLobby() && !game.arrivals().isEmpty(),
                        caller));
    }

    public <G extends Game<G>> Decision<G> decide(StoredGame<G> game, Submission<G> submission, Caller caller) {
        var policy = policy(game.table(), game.seats(), caller);
        if (game.anyoneStartsAt().filter(clock.instant()::isAfter).isPresent()) {
            policy.letAnyoneStart();
        }
        policy.require(submission.permission());
        caller.requireVersion(game.version());
        if (submission instanceof Submission.Lines<G> lines) {
            try (var change = begin(game, policy, caller, Pace.REQUEST)) {
                return new Decision<>(game, change.run(lines.script()));
            }
        }
        var command =
                policy.authorise(((Submission.One<G>) submission).command().apply(game.state()));
        return command instanceof Command.Rematch rematch
                ? rematch(game, rematch, policy, caller)
                : play(game, command, policy, caller);
    }

    /** Notes in a game's log that its earlier events now call a player so. */
    public <G extends Game<G>> Decision<G> anonymised(StoredGame<G> retold, String player, Caller caller) {
        try (var change = begin(retold, policy(retold.table(), retold.seats(), caller), caller, Pace.OWNER)) {
            return new Decision<>(retold, change.anonymised(player));
        }
    }

    private <G extends Game<G>> Decision<G> play(
            StoredGame<G> game, Command command, AccessPolicy policy, Caller caller) {
        try (var change = begin(game, policy, caller, Pace.of(command, caller))) {
            if (command instanceof Command.Undo) {
                return new Decision<>(game, logs.read(game, game.version(), caller.budget(), change::undo));
            }
            change.perform(command);
            return new Decision<>(game, change.result());
        }
    }

    private <G extends Game<G>> Decision<G> rematch(
            StoredGame<G> game, Command.Rematch rematch, AccessPolicy policy, Caller caller) {
        if (!game.seats().allowsRematch()) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-rematch");
        }
        var standing = Optional.ofNullable(game.table().rematchId())
                .flatMap(id -> queries.find(game.type(), UUID.fromString(id)))
                .flatMap(earlier -> joinRematch(game, earlier, caller));
        if (standing.isPresent()) {
            return standing.get();
        }
        var change = play(game, rematch, policy, caller).change();
        boolean isOwned = game.seats().tie() != null;
        var next = isOwned
                ? owner.rematch(game, caller)
                : Rematches.of(game, rematch.lobby() ? policy.requireHolder() : null);
        var blank = StoredGame.blank(
                game.type(),
                UUID.fromString(rematch.rematchId()),
                next,
                caller.budget().lane(),
                clock.instant());
        // Tokens that a game gave work in its rematch too.
        var seated = isOwned ? blank : blank.retold(blank.state(), game.seats());
        return new Decision<>(
                game,
                change,
                open(
                        seated,
                        next.arrivals(),
                        next.arrivals().stream().noneMatch(Command.Invite.class::isInstance),
                        caller));
    }

    /** Asking for a rematch that is there already takes the seat that it keeps for the asker. Empty if it was declined. */
    private <G extends Game<G>> Optional<Decision<G>> joinRematch(
            StoredGame<G> game, StoredGame<G> next, Caller caller) {
        if (next.table().isDeclined()) {
            return Optional.empty();
        }
        var policy = policy(next.table(), next.seats(), caller);
        var guest = policy.holder().filter(next.table().invited()::contains);
        if (guest.isPresent()) {
            return Optional.of(play(next, new Command.Rejoin(guest.get(), null), policy, caller));
        }
        return Optional.of(new Decision<>(game, GameResult.unchanged(game), GameResult.unchanged(next)));
    }

    private <G extends Game<G>> GameResult<G> open(
            StoredGame<G> blank, List<? extends Command> arrivals, boolean starts, Caller caller) {
        try (var change = begin(blank, policy(blank.table(), blank.seats(), caller), caller, Pace.REQUEST)) {
            change.seat(arrivals);
            if (starts && change.state().table().status() == Status.WAITING) {
                change.apply(new Command.Start());
            }
            return change.result();
        }
    }

    private <G extends Game<G>> GameChange<G> begin(StoredGame<G> game, AccessPolicy policy, Caller caller, Pace pace) {
        var budget = caller.budget();
        var meter = new ChangeMeter(budget, compute.claim(ComputePool.Job.LONG_REQUEST, budget), pace);
        return new GameChange<>(game, policy, meter, new Reporter<>(game, logs, budget), clock.instant());
    }
}
