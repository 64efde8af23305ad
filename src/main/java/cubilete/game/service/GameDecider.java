package cubilete.game.service;

import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Player;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.access.Seats;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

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
        var rules = Json.write(game.rules());
        var blank = StoredGame.blank(type, id, game.settings(), rules, game.seed(), Seats.NONE, clock.instant());
        boolean starts = !game.settings().lobby() && !game.joins().isEmpty();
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
            return play(game, policy.authorise(command), options.budget());
        }
        return play(game, policy.authorise(((Submission.Ready<G>) submission).command()), options.budget());
    }

    private <G extends Game<G>> Decision<G> play(StoredGame<G> game, Command command, Budget budget) {
        if (command instanceof Command.Rematch rematch) {
            return rematch(game, rematch, budget);
        }
        try (var change = begin(game, budget)) {
            if (command instanceof Command.Undo) {
                return new Decision<>(game, logs.read(game, game.version(), budget, change::undo));
            } else if (command instanceof Command.Join join) {
                change.seat(List.of(join));
            } else {
                change.apply(command);
            }
            return new Decision<>(game, change.result());
        }
    }

    /** The first call opens the next game: the same players, settings and tokens, and a new seed. */
    private <G extends Game<G>> Decision<G> rematch(StoredGame<G> game, Command.Rematch rematch, Budget budget) {
        var table = game.table();
        if (table.rematchId() != null) {
            var next = queries.load(game.type(), UUID.fromString(table.rematchId()));
            return new Decision<>(game, GameResult.unchanged(game), GameResult.unchanged(next));
        }
        try (var change = begin(game, budget)) {
            change.apply(rematch);
            var id = UUID.fromString(rematch.rematchId());
            var blank = StoredGame.blank(
                    game.type(), id, table.settings(), game.rules(), Seed.random(), game.seats(), clock.instant());
            var joins = table.players().stream()
                    .sorted(Comparator.comparingInt(Player::arrival))
                    .map(player -> new Command.Join(player.name(), player.bot(), 0))
                    .toList();
            return new Decision<>(game, change.result(), open(blank, joins, true, budget));
        }
    }

    private <G extends Game<G>> GameResult<G> open(
            StoredGame<G> blank, List<Command.Join> joins, boolean starts, Budget budget) {
        try (var change = begin(blank, budget)) {
            change.seat(joins);
            if (starts) {
                change.apply(new Command.Start());
            }
            return change.result();
        }
    }

    private <G extends Game<G>> GameChange<G> begin(StoredGame<G> game, Budget budget) {
        return new GameChange<>(game, clock.instant(), budget, compute.claim(ComputePool.Job.LONG_REQUEST, budget));
    }
}
