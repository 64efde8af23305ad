package cubilete.game.service;

import static java.util.Objects.requireNonNull;

import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.ClubTie;
import cubilete.game.access.Intervention;
import cubilete.game.access.Policies;
import cubilete.game.access.Seats;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Works out what a request does to a game. It stores nothing of it. */
@Singleton
class GameDecider {
    private final GameQueries queries;
    private final GameLogs logs;
    private final Policies policies;
    private final ClubDirectory clubs;
    private final ComputePool compute;
    private final Clock clock;

    GameDecider(
            GameQueries queries,
            GameLogs logs,
            Policies policies,
            ClubDirectory clubs,
            ComputePool compute,
            Clock clock) {
        this.queries = queries;
        this.logs = logs;
        this.policies = policies;
        this.clubs = clubs;
        this.compute = compute;
        this.clock = clock;
    }

    AccessPolicy policy(StoredGame<?> game, RequestOptions options) {
        return policies.at(game.table(), game.seats(), options.principal());
    }

    <G extends Game<G>> Decision<G> create(GameType<G> type, UUID id, NewGame game, RequestOptions options) {
        if (game.club() == null) {
            options.budget().requireCreator();
        }
        if (game.settings().isPublic()) {
            options.budget().payForListing();
        }
        return create(
                type, id, game, !game.settings().hasLobby() && !game.joins().isEmpty(), options);
    }

    <G extends Game<G>> Decision<G> decide(StoredGame<G> game, Submission<G> submission, RequestOptions options) {
        var policy = policy(game, options);
        policy.require(submission.permission());
        options.requireVersion(game.version());
        if (submission instanceof Submission.Lines<G> lines) {
            try (var change = begin(game, policy, options.budget())) {
                return new Decision<>(game, change.run(lines.script()));
            }
        } else if (submission instanceof Submission.Draft<G> draft) {
            var command = draft.form().read(draft.fields(), game.state());
            return play(game, policy.authorise(command), policy, options);
        }
        return play(game, policy.authorise(((Submission.Ready<G>) submission).command()), policy, options);
    }

    void authoriseDeletion(StoredGame<?> game, RequestOptions options) {
        policy(game, options).authoriseDeletion();
        policies.requireConsent(game.id(), game.seats(), new Intervention.Deletion());
    }

    <G extends Game<G>> GameChange<G> begin(StoredGame<G> game, AccessPolicy policy, Budget budget) {
        return new GameChange<>(
                game, policy, clock.instant(), budget, compute.claim(ComputePool.Job.LONG_REQUEST, budget));
    }

    private <G extends Game<G>> Decision<G> create(
            GameType<G> type, UUID id, NewGame game, boolean starts, RequestOptions options) {
        var club = game.club();
        var arrivals = new ArrayList<Command>(game.joins());
        var seats = Seats.NONE;
        if (club != null) {
            seats = Seats.in(new ClubTie(club.id(), club.name(), club.rated(), club.arranged(), Map.of()));
            club.invited().forEach(member -> arrivals.add(new Command.Invite(member)));
        }
        var rules = Json.write(game.rules());
        var blank = StoredGame.blank(type, id, game.settings(), rules, game.seed(), seats, clock.instant());
        if (club != null && club.rated()) {
            // The creator pays for any solve, which would otherwise hold up every club's log.
            type.assessor(blank.state(), options.budget());
        }
        var policy = policy(blank, options);
        var opened = open(blank, arrivals, starts, policy, options.budget());
        var guests = opened.game().table().invited();
        policy.member().filter(host -> !host.organiser() && !guests.isEmpty()).ifPresent(host -> {
            var members = requireNonNull(opened.game().seats().club()).members();
            clubs.invite(host, guests.stream().map(members::get).toList(), id);
        });
        return new Decision<>(blank, opened);
    }

    private <G extends Game<G>> Decision<G> play(
            StoredGame<G> game, Command command, AccessPolicy policy, RequestOptions options) {
        if (command instanceof Command.Rematch && game.seats().isArranged()) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-rematch");
        }
        var rematchId = game.table().rematchId();
        if (command instanceof Command.Rematch && rematchId != null) {
            return joinRematch(game, queries.load(game.type(), UUID.fromString(rematchId)), options);
        }
        try (var change = begin(game, policy, options.budget())) {
            if (command instanceof Command.Undo) {
                var undone = logs.read(game, game.version(), options.budget(), change::undo);
                authoriseComeback(game, undone.game().table());
                return new Decision<>(game, undone);
            }
            change.perform(command);
            return command instanceof Command.Rematch rematch
                    ? new Decision<>(game, change.result(), openRematch(game, rematch, policy, options))
                    : new Decision<>(game, change.result());
        }
    }

    private void authoriseComeback(StoredGame<?> game, Table undone) {
        var tie = game.seats().club();
        if (tie != null) {
            var back = undone.active().stream()
                    .filter(player -> game.table().player(player.name()).resigned())
                    .map(tie::memberOf)
                    .filter(Objects::nonNull)
                    .toList();
            if (!back.isEmpty()) {
                policies.requireConsent(game.id(), game.seats(), new Intervention.Comeback(back));
            }
        }
    }

    /** The next game has the same players, settings and tokens, and a new seed. */
    private <G extends Game<G>> GameResult<G> openRematch(
            StoredGame<G> game, Command.Rematch rematch, AccessPolicy policy, RequestOptions options) {
        var id = UUID.fromString(rematch.rematchId());
        var tie = game.seats().club();
        if (tie != null) {
            var next = Rematches.inClub(game, tie, policy, clubs);
            return create(
                            game.type(),
                            id,
                            next,
                            requireNonNull(next.club()).invited().isEmpty(),
                            options)
                    .change();
        }
        options.budget().requireCreator();
        var settings = rematch.lobby()
                ? game.table().settings().byInvitation()
                : game.table().settings();
        var blank =
                StoredGame.blank(game.type(), id, settings, game.rules(), Seed.random(), game.seats(), clock.instant());
        var arrivals = Rematches.arrivals(game.table(), rematch.lobby() ? policy.requireHolder() : null);
        return open(
                blank,
                arrivals,
                arrivals.stream().noneMatch(Command.Invite.class::isInstance),
                policy(blank, options),
                options.budget());
    }

    /** Asking for a rematch that is there already takes the seat that it keeps for the asker, if it does. */
    private <G extends Game<G>> Decision<G> joinRematch(
            StoredGame<G> game, StoredGame<G> next, RequestOptions options) {
        var policy = policy(next, options);
        return policy.holder()
                .filter(next.table().invited()::contains)
                .map(guest -> play(next, new Command.Rejoin(guest, null), policy, options))
                .orElseGet(() -> new Decision<>(game, GameResult.unchanged(game), GameResult.unchanged(next)));
    }

    private <G extends Game<G>> GameResult<G> open(
            StoredGame<G> blank, List<Command> arrivals, boolean starts, AccessPolicy policy, Budget budget) {
        try (var change = begin(blank, policy, budget)) {
            change.seat(arrivals);
            if (starts && change.state().table().status() == Status.WAITING) {
                change.apply(new Command.Start());
            }
            return change.result();
        }
    }
}
