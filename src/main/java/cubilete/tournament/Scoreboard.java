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

    /** Who sits at each table of the next round. */
    List<List<UUID>> drawNextRound(Random lot) {
        var format = tournament.format;
        var seated = format.isFinal(tournament.round + 1) ? Ranking.finalists(format, standings()) : players();
        return Draw.of(
                seated,
                format.tableSize(),
                tables.stream().map(table -> table.members).toList(),
                lot);
    }
}
