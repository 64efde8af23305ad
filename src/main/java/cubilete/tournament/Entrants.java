package cubilete.tournament;

import static java.util.stream.Collectors.toSet;

import cubilete.club.ClubRows;
import cubilete.club.log.Topics;
import cubilete.platform.db.NativeSql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Who has entered each tournament. */
@Singleton
class Entrants extends ClubRows<Entrant, Entrant.Key> implements Topics {

    private static final String OF = "clubId = ?1 and tournamentId = ?2";
    private static final String RANKED = OF + " and (seated or not withdrawn)";

    Entrants() {
        super(Entrant.class);
    }

    @Override
    public List<Part> parts(UUID club, UUID[] tournaments) {
        return NativeSql.list(
                Part.class,
                eachOf(
                        "select tournament_id, member_id from club_entrants where club_id = :club and tournament_id = wanted.id",
                        "ids"),
                Map.of("club", club, "ids", tournaments));
    }

    /** In the order of their entry. */
    List<Entrant> ranked(Tournament tournament) {
        return list(RANKED + " order by number", tournament.clubId, tournament.id);
    }

    int countRanked(Tournament tournament) {
        return countWhere(RANKED, tournament);
    }

    int countPlayers(Tournament tournament) {
        return countWhere(OF + " and not withdrawn", tournament);
    }

    Optional<Entrant> of(Tournament tournament, UUID member) {
        return findByIdOptional(new Entrant.Key(tournament.clubId, tournament.id, member));
    }

    /** Those who have had a table, and withdrawn. */
    Set<UUID> leavers(Tournament tournament) {
        return list(OF + " and seated and withdrawn", tournament.clubId, tournament.id).stream()
                .map(entrant -> entrant.memberId)
                .collect(toSet());
    }

    /** For members who have never entered it. */
    void add(Tournament tournament, Collection<UUID> members) {
        int number = find(OF + " order by number desc", tournament.clubId, tournament.id)
                .firstResultOptional()
                .map(last -> last.number)
                .orElse(0);
        for (var member : members) {
            persist(new Entrant(tournament, member, ++number));
        }
    }

    void deleteAll(Tournament tournament) {
        delete(OF, tournament.clubId, tournament.id);
    }

    /** Outside a transaction, Panache's {@code count} keeps its connection until the request ends. */
    private int countWhere(String condition, Tournament tournament) {
        return getSession()
                .createSelectionQuery("select count(*) from Entrant where " + condition, Long.class)
                .setParameter(1, tournament.clubId)
                .setParameter(2, tournament.id)
                .getSingleResult()
                .intValue();
    }
}
