package cubilete.tournament;

import java.util.List;
import java.util.Random;
import java.util.UUID;

/**
 * A tournament in full.
 *
 * @param tables of all its rounds, in order
 */
public record Scoreboard(Tournament tournament, List<Entrant> entrants, List<Pairing> tables) {

    public List<Ranking.Standing> standings() {
        return Ranking.of(tournament.format, entrants, tables);
    }

    /** Those who have not withdrawn. */
    public List<UUID> players() {
        return entrants.stream()
                .filter(entrant -> !entrant.withdrawn)
                .map(entrant -> entrant.memberId)
                .toList();
    }

    /** Who sits at each table of the next round, in order of play. */
    List<List<UUID>> drawNextRound(Random lot) {
        var format = tournament.format;
        var earlier = tables.stream().map(table -> table.members).toList();
        if (format.isFinal(tournament.round + 1)) {
            return Draw.of(Ranking.finalists(format, standings()), format.tableSize(), earlier, lot);
        }
        // The id is random, and the same in every round.
        var ownLot = new Random(tournament.id.getMostSignificantBits() ^ tournament.id.getLeastSignificantBits());
        return RoundRobin.next(players(), format.tableSize(), earlier, ownLot)
                .orElseGet(() -> Draw.of(players(), format.tableSize(), earlier, lot));
    }
}
