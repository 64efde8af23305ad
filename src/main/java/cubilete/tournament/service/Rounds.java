package cubilete.tournament.service;

import cubilete.club.ClubEvent;
import cubilete.club.service.ClubChange;
import cubilete.dice.Seed;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.tournament.Ranking;
import cubilete.tournament.Tournament;
import cubilete.tournament.Tournament.Phase;
import cubilete.tournament.store.EntrantRows;
import cubilete.tournament.store.PairingRows;
import cubilete.tournament.store.TournamentRows;
import java.util.Random;

/** Moves a tournament from phase to phase, within a change to its club. */
final class Rounds {

    private Rounds() {}

    /** Only stores the tables. {@link RoundRunner} makes their games. */
    static Tournament drawNext(ClubChange change, Tournament tournament) {
        tournament.requireUnfinished();
        if (tournament.phase() == Phase.DRAWN || tournament.phase() == Phase.PLAYING) {
            throw ErrorCode.ROUND_NOT_FINISHED.because(
                    tournament.phase() == Phase.DRAWN ? "tournament.round-starts" : "tournament.round-plays",
                    "round",
                    tournament.round());
        }
        var scoreboard = TournamentRows.inFull(change.sql, tournament);
        if (scoreboard.players().size() < 2) {
            throw ErrorCode.NOT_ENOUGH_PLAYERS.because("tournament.needs-two");
        }
        var tables = scoreboard.drawNextRound(new Random(Seed.random().asLong()));
        PairingRows.insert(change.sql, tournament, tables);
        EntrantRows.seat(change.sql, tournament, tables);
        var drawn = tournament.withNextRound();
        TournamentRows.save(change.sql, drawn);
        TournamentRows.claim(change.sql, drawn);
        return drawn;
    }

    /** Brings it level with its tables and entrants, and logs what that amounts to. */
    static Tournament settle(ClubChange change, Tournament tournament) {
        var statuses = PairingRows.statuses(change.sql, tournament);
        var settled = tournament;
        if (tournament.phase() != Phase.WAITING && !statuses.contains(Status.WAITING)) {
            if (tournament.phase() == Phase.DRAWN) {
                log(change, ClubEvent.Type.ROUND_STARTED, tournament);
            }
            settled = statuses.contains(Status.PLAYING) ? tournament.in(Phase.PLAYING) : endRound(change, tournament);
        }
        TournamentRows.save(change.sql, settled);
        return settled;
    }

    private static Tournament endRound(ClubChange change, Tournament tournament) {
        if (tournament.phase() == Phase.DRAWN || tournament.phase() == Phase.PLAYING) {
            log(change, ClubEvent.Type.ROUND_FINISHED, tournament);
        }
        var played = tournament.in(Phase.PLAYED);
        if (tournament.round() < tournament.format().lastRound()
                && EntrantRows.countPlayers(change.sql, tournament) > 1) {
            return played;
        }
        // A correction may change the winners after the end.
        var finished = played.wonBy(Ranking.winners(
                tournament.format(), TournamentRows.inFull(change.sql, played).standings()));
        if (tournament.phase() != Phase.FINISHED) {
            log(change, ClubEvent.Type.TOURNAMENT_FINISHED, finished);
        }
        return finished;
    }

    private static void log(ClubChange change, ClubEvent.Type type, Tournament tournament) {
        var round = new ClubEvent.Round(tournament.id(), tournament.format().name(), tournament.round());
        change.log(ClubEvent.ofRound(type, tournament.format().kind(), round, tournament.winners(), change.now));
    }
}
