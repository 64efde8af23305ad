package cubilete.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Maps;
import cubilete.club.game.GameUpdate;
import cubilete.club.game.GamesChanged;
import cubilete.club.log.ClubEvent;
import cubilete.club.member.MemberEvents;
import cubilete.club.seating.Proposal;
import cubilete.error.ErrorCode;
import cubilete.game.access.Intervention;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Collections;
import java.util.List;

/** Keeps tournaments level with their club's games and members, in the transactions that change those. */
@Singleton
class TournamentFollower {

    @Inject
    Tournaments tournaments;

    @Inject
    Entrants entrants;

    @Inject
    Pairings pairings;

    @Inject
    Rounds rounds;

    @Inject
    Clock clock;

    void gamesChanged(@Observes GamesChanged changed) {
        var club = changed.club();
        var updates = Maps.uniqueIndex(changed.updates(), GameUpdate::id);
        pairings.ofGames(club.id, updates.keySet()).stream()
                .collect(groupingBy(table -> table.tournamentId))
                .forEach((id, tables) -> {
                    var tournament = tournaments.require(club.id, id);
                    var leavers = entrants.leavers(tournament);
                    for (var table : tables) {
                        var update = requireNonNull(updates.get(table.id));
                        update.reports().forEach(report -> table.hear(report, tournament.round));
                        var game = update.after();
                        if (game != null
                                && table.round == tournament.round
                                && table.members.stream()
                                        .filter(leavers::contains)
                                        .anyMatch(game::awaits)) {
                            // An undo has reopened the table of someone who has withdrawn since.
                            tournament.dueAt = clock.instant();
                        }
                    }
                    rounds.settle(club, tournament);
                });
    }

    /** The erasure itself resigns them. */
    void memberLeft(@Observes MemberEvents.Left left) {
        for (var tournament : tournaments.playedBy(left.club().id, left.member())) {
            entrants.of(tournament, left.member()).orElseThrow().withdrawn = true;
            rounds.log(left.club(), tournament, ClubEvent.Type.PLAYER_WITHDREW, List.of(left.member()));
            rounds.settle(left.club(), tournament);
        }
    }

    /** A tournament keeps its games, and whoever has withdrawn stays resigned. */
    void consider(@Observes Proposal proposal) {
        var club = proposal.club().id;
        for (var table : pairings.ofGames(club, List.of(proposal.change().game()))) {
            var tournament = tournaments.require(club, table.tournamentId);
            if (!(proposal.change() instanceof Intervention.Comeback comeback)) {
                throw ErrorCode.NOT_ALLOWED.because("tournament.keeps-its-games", "name", tournament.format.name());
            } else if (!Collections.disjoint(comeback.members(), entrants.leavers(tournament))) {
                throw ErrorCode.NOT_ALLOWED.because("tournament.enter-before-undo", "name", tournament.format.name());
            }
        }
    }
}
