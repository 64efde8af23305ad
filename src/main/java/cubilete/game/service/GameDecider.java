package cubilete.game.service;

import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.game.codec.RulesCodec;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Works out what a request does to a game. It stores nothing. */
@Singleton
class GameDecider {

    private final GameQueries queries;
    private final GameLogs logs;
    private final ComputePool compute;
    private final Clock clock;

    GameDecider(GameQueries queries, GameLogs logs, ComputePool compute, Clock clock) {
        this.queries = queries;
        this.logs = logs;
        this.compute = compute;
        this.clock = clock;
    }

    <G extends Game<G>> Decision<G> create(GameType<G> type, UUID id, NewGame game, Budget budget) {
        if (game.settings().isPublic()) {
            budget.payForListing();
        }
        var rules = RulesCodec.write(game.rules(), type.codec());
        var blank = StoredGame.blank(type, id, game.settings(), rules, game.seed(), Seats.NONE, clock.instant());
        boolean starts = !game.settings().hasLobby() && !game.joins().isEmpty();
        return new Decision<>(blank, open(blank, game.joins(), starts, budget));
    }

    <G extends Game<G>> Decision<G> decide(StoredGame<G> game, Submission<G> submission, RequestOptions options) {
        var policy = options.policyIn(game);
        policy.require(submission.permission());
        options.requireVersion(game.version());
        if (submission instanceof Submission.Faulty<G> faulty) {
            throw faulty.refusal();
        } else if (submission instanceof Submission.Lines<G> lines) {
            try (var change = begin(game, options.budget())) {
                return new Decision<>(game, change.run(lines.script(), policy));
            }
        } else if (submission instanceof Submission.Draft<G> draft) {
            var command = draft.form().read(draft.fields(), game.state(), policy);
            return play(game, policy.authorise(command), options);
        }
        return play(game, policy.authorise(((Submission.Ready<G>) submission).command()), options);
    }

    private <G extends Game<G>> Decision<G> play(StoredGame<G> game, Command command, RequestOptions options) {
        var rematchId = game.table().rematchId();
        if (command instanceof Command.Rematch rematch) {
            return rematchId == null
                    ? openRematch(game, rematch, options)
                    : joinRematch(game, queries.load(game.type(), UUID.fromString(rematchId)), options);
        }
        try (var change = begin(game, options.budget())) {
            if (command instanceof Command.Undo) {
                return new Decision<>(game, logs.read(game, game.version(), options.budget(), change::undo));
            }
            change.perform(command);
            return new Decision<>(game, change.result());
        }
    }

    /** The next game has the same players, settings and tokens, and a new seed. */
    private <G extends Game<G>> Decision<G> openRematch(
            StoredGame<G> game, Command.Rematch rematch, RequestOptions options) {
        try (var change = begin(game, options.budget())) {
            change.apply(rematch);
            var settings = game.table().settings();
            var blank = StoredGame.blank(
                    game.type(),
                    UUID.fromString(rematch.rematchId()),
                    rematch.lobby() ? settings.byInvitation() : settings,
                    game.rules(),
                    Seed.random(),
                    game.seats(),
                    clock.instant());
            var asker = rematch.lobby() ? options.policyIn(game).requireHolder() : null;
            var arrivals = arrivals(game.table(), asker);
            boolean starts = arrivals.stream().noneMatch(Command.Invite.class::isInstance);
            var next = open(blank, arrivals, starts, options.budget());
            return new Decision<>(game, change.result(), next);
        }
    }

    /** Asking for a rematch that is there already takes the seat that it keeps for the asker, if it does. */
    private <G extends Game<G>> Decision<G> joinRematch(
            StoredGame<G> game, StoredGame<G> next, RequestOptions options) {
        return options.policyIn(next)
                .holder()
                .filter(next.table().invited()::contains)
                .map(guest -> play(next, new Command.Rejoin(guest, null), options))
                .orElseGet(() -> new Decision<>(game, GameResult.unchanged(game), GameResult.unchanged(next)));
    }

    /** Everyone, as they came before. With an {@code asker}, that one comes first and the other people are invited. */
    private static List<Command> arrivals(Table table, @Nullable String asker) {
        return table.players().stream()
                .sorted(Comparator.comparingInt(player -> player.name().equals(asker) ? 0 : player.arrival()))
                .<Command>map(player ->
                        asker == null || !player.isPerson() || player.name().equals(asker)
                                ? new Command.Rejoin(player.name(), player.bot())
                                : new Command.Invite(player.name()))
                .toList();
    }

    private <G extends Game<G>> GameResult<G> open(
            StoredGame<G> blank, List<? extends Command> arrivals, boolean starts, Budget budget) {
        try (var change = begin(blank, budget)) {
            change.seat(arrivals);
            if (starts && change.state().table().status() == Status.WAITING) {
                change.apply(new Command.Start());
            }
            return change.result();
        }
    }

    private <G extends Game<G>> GameChange<G> begin(StoredGame<G> game, Budget budget) {
        return new GameChange<>(game, clock.instant(), budget, compute.claim(ComputePool.Job.LONG_REQUEST, budget));
    }
}
