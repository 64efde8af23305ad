package cubilete.tournament;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.engine.Status;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Tournaments' tables. */
@Singleton
class Pairings extends ClubRows<Pairing, ClubKey> {

    private static final String OF = "clubId = ?1 and tournamentId = ?2";

    Pairings() {
        super(Pairing.class);
    }

    /** In order. */
    List<Pairing> of(Tournament tournament) {
        return list(OF + " and round <= ?3 order by round, number", tournament.clubId, tournament.id, tournament.round);
    }

    List<Pairing> ofPresentRound(Tournament tournament) {
        return list(OF + " and round = ?3", tournament.clubId, tournament.id, tournament.round);
    }

    /** The member's in the present round. */
    Optional<Pairing> of(Tournament tournament, UUID member) {
        return ofPresentRound(tournament).stream()
                .filter(table -> table.members.contains(member))
                .findAny();
    }

    /** An earlier table that is reopened holds nothing up. */
    boolean isRoundOver(Tournament tournament) {
        return count(
                        OF + " and round = ?3 and status <> ?4",
                        tournament.clubId,
                        tournament.id,
                        tournament.round,
                        Status.FINISHED)
                == 0;
    }

    /** Of those games that are a tournament's. */
    List<Pairing> ofGames(UUID club, Collection<UUID> games) {
        return withAny(club, "game_id", games);
    }

    void deleteAll(Tournament tournament) {
        delete(OF, tournament.clubId, tournament.id);
    }
}
