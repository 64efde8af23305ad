package cubilete.tournament.service;

import cubilete.club.service.ClubCommitter;
import cubilete.club.service.ClubQueries;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.game.NewGame;
import cubilete.game.codec.ClubRules;
import cubilete.game.service.ClubGames;
import cubilete.game.service.GameService;
import cubilete.game.service.GameTypes;
import cubilete.platform.db.Database;
import cubilete.platform.db.JobRunner;
import cubilete.platform.outbox.Dispatcher;
import cubilete.tournament.Pairing;
import cubilete.tournament.Tournament;
import cubilete.tournament.store.EntrantRows;
import cubilete.tournament.store.PairingRows;
import cubilete.tournament.store.TournamentRows;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Does for a tournament what spans its club and its games: making a round's games, resigning those who withdrew, and
 * going on by itself. The draw has stored each game's id, so any replica can repeat any of it.
 */
@Singleton
class RoundRunner {

    private static final Duration SLICE = Duration.ofMillis(900);

    private final Database database;
    private final ClubCommitter committer;
    private final ClubQueries clubs;
    private final GameService games;
    private final ClubGames clubGames;
    private final GameTypes types;
    private final Dispatcher outbox;
    private final JobRunner jobs;
    private final Clock clock;

    RoundRunner(
            Database database,
            ClubCommitter committer,
            ClubQueries clubs,
            GameService games,
            ClubGames clubGames,
            GameTypes types,
            Dispatcher outbox,
            JobRunner jobs,
            Clock clock) {
        this.database = database;
        this.committer = committer;
        this.clubs = clubs;
        this.games = games;
        this.clubGames = clubGames;
        this.types = types;
        this.outbox = outbox;
        this.jobs = jobs;
        this.clock = clock;
    }

    /** One that fails is left for later, and holds up no other. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void runWhatIsDue() {
        var end = clock.instant().plus(SLICE);
        jobs.run("Tournaments", () -> {
            while (clock.instant().isBefore(end)) {
                var due = database.run(TournamentRows::claimDue);
                if (due.isEmpty()) {
                    return;
                }
                jobs.run("A tournament", () -> goOn(due.get()));
            }
        });
    }

    /** Lets the club hear of the latest moves at the present tables, which may have ended the round or reopened it. */
    void catchUp(UUID club, UUID id) {
        var tables = database.run(sql -> TournamentRows.find(sql, club, id)
                .map(tournament -> PairingRows.ofPresentRound(sql, tournament))
                .orElse(List.of()));
        if (!outbox.catchUp(tables.stream().map(Pairing::gameId).toList())) {
            throw ErrorCode.UNAVAILABLE.because("club.contended");
        }
    }

    /** Makes the games that are missing, and resigns those who have left them. */
    void carryOut(UUID club, UUID id) {
        database.onOneServer(() -> {
            // The leavers come first, so that the tables that they leave are among those that get their games.
            var leavers = database.run(sql -> EntrantRows.leavers(sql, club, id));
            var tournament = database.run(sql -> TournamentRows.require(sql, club, id));
            var opened = makeGames(tournament);
            leavers.forEach(leaver -> clubGames.resign(tournament.format().kind(), leaver.gameId(), leaver.member()));
            return committer.change(
                    club,
                    change -> TournamentRows.find(change.sql, club, id).map(present -> {
                        PairingRows.open(change.sql, club, opened);
                        EntrantRows.markResigned(change.sql, present, leavers);
                        return Rounds.settle(change, present);
                    }));
        });
    }

    private void goOn(Tournament due) {
        if (due.goesOnByItself()) {
            catchUp(due.club(), due.id());
            committer.change(
                    due.club(),
                    change -> TournamentRows.find(change.sql, due.club(), due.id())
                            .filter(Tournament::goesOnByItself)
                            .map(present -> Rounds.drawNext(change, present)));
        }
        carryOut(due.club(), due.id());
    }

    /** Returns the status that each table starts with, by game. */
    private Map<UUID, Status> makeGames(Tournament tournament) {
        if (tournament.phase() != Tournament.Phase.DRAWN) {
            return Map.of();
        }
        var tables = database.run(sql -> PairingRows.ofPresentRound(sql, tournament)).stream()
                .filter(table -> table.status() == Status.WAITING)
                .toList();
        var club = clubs.club(tournament.club());
        var names = clubs.names(club.id(), tables.stream().flatMap(table -> table.members().stream()));
        var type = types.require(tournament.format().kind());
        var rules = ClubRules.inFull(type, club.rules());
        var opened = new HashMap<UUID, Status>();
        for (var table : tables) {
            var joins = table.members().stream()
                    .filter(names::has)
                    .map(member -> Command.Join.person(member.toString()))
                    .toList();
            // Erasures since the draw may have left nobody to play against.
            if (joins.size() > 1) {
                var inClub = new NewGame.InClub(club.id(), club.name(), true, List.of(), true);
                games.create(
                        type,
                        table.gameId(),
                        new NewGame(
                                tournament.format().settings(joins.size(), type.defaultOrder()),
                                rules,
                                Seed.random(),
                                joins,
                                inClub));
            }
            opened.put(
                    table.gameId(),
                    joins.size() > 1 || clubGames.exists(table.gameId()) ? Status.PLAYING : Status.FINISHED);
        }
        return opened;
    }
}
