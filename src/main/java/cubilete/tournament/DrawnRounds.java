package cubilete.tournament;

import cubilete.club.Club;
import cubilete.club.log.ClubEvent;
import cubilete.club.member.Members;
import cubilete.engine.Status;
import cubilete.game.owned.OwnedGames;
import cubilete.platform.limits.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.UUID;

/** Release 1.1.0 drew a round and made its games in separate steps, so an upgrade may find it between them. */
@Singleton
public class DrawnRounds {

    @Inject
    Tournaments tournaments;

    @Inject
    Pairings pairings;

    @Inject
    Members members;

    @Inject
    OwnedGames games;

    @Inject
    Rounds rounds;

    /** Makes the games that are missing, and starts the round. */
    public void open(Club club, UUID id, Budget budget) {
        var tournament = tournaments.require(club.id, id);
        for (var table : pairings.ofPresentRound(tournament)) {
            if (table.status == Status.WAITING) {
                var present = members.byId(club.id, table.members);
                var players = table.members.stream()
                        .map(present::get)
                        .filter(Objects::nonNull)
                        .toList();
                boolean exists = games.lock(table.id).isPresent();
                // Erasures since the draw may have left nobody to play against.
                if (!exists && players.size() > 1) {
                    rounds.createGame(club, tournament, table.id, players, budget);
                }
                table.status = exists || players.size() > 1 ? Status.PLAYING : Status.FINISHED;
            }
        }
        rounds.log(club, tournament, ClubEvent.Type.ROUND_STARTED);
        rounds.settle(club, tournament);
    }
}
