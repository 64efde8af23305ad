package cubilete.tournament;

import static java.util.stream.Collectors.toSet;

import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.game.ClubFollower;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubLog;
import cubilete.club.member.Member;
import cubilete.club.member.Members;
import cubilete.club.seating.ClubTie;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.GameTypes;
import cubilete.game.NewGame;
import cubilete.game.owned.OwnedGames;
import cubilete.platform.access.Caller;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.limits.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Starts and ends a tournament's rounds, within a change to its club. */
@Singleton
class Rounds {

    /** Above this many tables, a round needs a permit for long requests, and credit for bulk data. */
    private static final int FEW_TABLES = 25;

    @Inject
    Tournaments tournaments;

    @Inject
    Entrants entrants;

    @Inject
    Pairings pairings;

    @Inject
    Members members;

    @Inject
    OwnedGames games;

    @Inject
    GameTypes types;

    @Inject
    ClubFollower follower;

    @Inject
    ClubLog log;

    @Inject
    ComputePool compute;

    @Inject
    Clock clock;

    /** Lets the club hear of the latest moves at the present tables, which may have ended the round or reopened it. */
    void catchUp(Club club, Tournament tournament) {
        follower.catchUp(
                club,
                pairings.ofPresentRound(tournament).stream()
                        .map(table -> table.id)
                        .toList());
    }

    /** Draws the tables, and makes their games. */
    void start(Club club, Tournament tournament, Budget budget) {
        tournament.requireUnfinished();
        if (tournament.phase == Tournament.Phase.PLAYING) {
            throw ErrorCode.ROUND_NOT_FINISHED.because("tournament.round-plays", "round", tournament.round);
        }
        var scoreboard = tournaments.inFull(tournament);
        var present = withdrawErased(club, scoreboard.entrants());
        if (scoreboard.players().size() < 2) {
            throw ErrorCode.NOT_ENOUGH_PLAYERS.because("tournament.needs-two");
        }
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if (scoreboard.players().size() > FEW_TABLES * tournament.format.tableSize()) {
                permit.take();
                budget.allowBulk();
            }
            var drawn = scoreboard.drawNextRound(new Random(Seed.random().asLong()));
            var seated = drawn.stream().flatMap(List::stream).collect(toSet());
            scoreboard.entrants().forEach(entrant -> entrant.seated |= seated.contains(entrant.memberId));
            tournament.round++;
            tournament.phase = Tournament.Phase.PLAYING;
            for (int at = 0; at < drawn.size(); at++) {
                var table = new Pairing(tournament, at + 1, drawn.get(at));
                pairings.persist(table);
                createGame(
                        club,
                        tournament,
                        table.id,
                        table.members.stream().map(present::get).toList(),
                        budget);
            }
            log(club, tournament, ClubEvent.Type.ROUND_STARTED);
        }
    }

    void createGame(Club club, Tournament tournament, UUID id, List<Member> players, Budget budget) {
        var type = types.require(tournament.format.kind());
        var settings = tournament.format.settings(players.size());
        var tie = ClubTie.arrangedFor(club, tournament.id);
        var joins = new ArrayList<Command>();
        for (var player : players) {
            tie = tie.with(player, Table.empty(settings));
            joins.add(Command.Join.person(tie.nameOf(player.id).orElseThrow()));
        }
        games.create(
                type,
                id,
                new NewGame(settings, ClubRules.inFull(type, tournament.rules(club)), Seed.random(), joins, tie),
                Caller.service(budget));
    }

    /** Works out the phase and the winners anew, and logs the end of a round or of the tournament. */
    void settle(Club club, Tournament tournament) {
        var was = tournament.phase;
        if (was == Tournament.Phase.WAITING) {
            return;
        }
        tournament.winners = List.of();
        boolean isRoundOver = pairings.isRoundOver(tournament);
        if (was == Tournament.Phase.FINISHED && (!isRoundOver || hasAnotherRound(tournament))) {
            withdrawErased(club, entrants.ranked(tournament));
        }
        if (!isRoundOver) {
            tournament.phase = Tournament.Phase.PLAYING;
            return;
        }
        if (was == Tournament.Phase.PLAYING) {
            log(club, tournament, ClubEvent.Type.ROUND_FINISHED);
        }
        if (hasAnotherRound(tournament)) {
            tournament.phase = Tournament.Phase.PLAYED;
            if (tournament.goesOnByItself()) {
                tournament.dueAt = clock.instant();
            }
            return;
        }
        tournament.phase = Tournament.Phase.FINISHED;
        // A correction may change the winners after the end.
        tournament.winners = Ranking.winners(
                tournament.format, tournaments.inFull(tournament).standings());
        if (was != Tournament.Phase.FINISHED) {
            log(club, tournament, ClubEvent.Type.TOURNAMENT_FINISHED);
        }
    }

    void log(Club club, Tournament tournament, ClubEvent.Type type) {
        log.append(club, List.of(tournament.event(type, null, clock.instant())));
    }

    void log(Club club, Tournament tournament, ClubEvent.Type type, Collection<UUID> players) {
        var now = clock.instant();
        log.append(
                club,
                players.stream()
                        .map(player -> tournament.event(type, player, now))
                        .toList());
    }

    private boolean hasAnotherRound(Tournament tournament) {
        return tournament.round < tournament.format.lastRound() && entrants.countPlayers(tournament) > 1;
    }

    /** An erasure leaves a finished tournament as it is, and that may be reopened. Returns those who are still members. */
    private Map<UUID, Member> withdrawErased(Club club, List<Entrant> all) {
        var present = members.byId(
                club.id, all.stream().map(entrant -> entrant.memberId).toList());
        all.forEach(entrant -> entrant.withdrawn |= !present.containsKey(entrant.memberId));
        return present;
    }
}
