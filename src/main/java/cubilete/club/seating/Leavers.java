package cubilete.club.seating;

import cubilete.engine.Command;
import cubilete.engine.Status;
import cubilete.game.owned.OwnedGames;
import cubilete.platform.access.Caller;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Takes members out of games, within a change to their club. A game that is gone, or is rid of them already, needs nothing. */
@Singleton
public class Leavers {

    private final OwnedGames games;

    Leavers(OwnedGames games) {
        this.games = games;
    }

    /** Resigns the member, or frees their seat. */
    public void resign(UUID gameId, UUID member, Budget budget) {
        games.lock(gameId)
                .filter(game -> game.table().status() != Status.FINISHED)
                .ifPresent(game -> ClubTie.of(game)
                        .seatOf(member, game.table())
                        .filter(name -> !game.table().progress().resignations().contains(name))
                        .ifPresent(name -> games.play(game, new Command.Resign(name), Caller.service(budget))));
    }

    public void anonymise(UUID gameId, UUID member, Budget budget) {
        games.lock(gameId)
                .ifPresent(game -> ClubTie.of(game)
                        .anonymising(member, game.table())
                        .ifPresent(tie -> games.rename(game, member, tie, Caller.service(budget))));
    }
}
