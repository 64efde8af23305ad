package cubilete.tournament;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A tournament in full.
 *
 * @param tables of the rounds that have started, in order
 */
public record Scoreboard(Tournament tournament, List<Entrant> entrants, List<Pairing> tables) {

    public List<Ranking.Standing> standings() {
        return Ranking.of(tournament.format(), entrants, tables);
    }

    /** Those who have not withdrawn. */
    public List<UUID> players() {
        return entrants.stream()
                .filter(entrant -> !entrant.withdrawn())
                .map(Entrant::member)
                .toList();
    }

    /** Everyone who is ranked. */
    public Stream<UUID> members() {
        return entrants.stream().map(Entrant::member);
    }

    public List<Pairing> drawNextRound(Random lot) {
        var format = tournament.format();
        int round = tournament.round() + 1;
        var seated = format.isFinal(round) ? Ranking.finalists(format, standings()) : players();
        var earlier = tables.stream().map(Pairing::members).toList();
        return Draw.of(seated, format.tableSize(), earlier, lot).stream()
                .map(members -> Pairing.drawn(round, members))
                .toList();
    }
}
