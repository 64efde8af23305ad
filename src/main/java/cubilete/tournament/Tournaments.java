package cubilete.tournament;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.Clubs;
import cubilete.club.Named;
import cubilete.club.member.Members;
import cubilete.platform.db.NativeSql;
import cubilete.platform.job.WorkQueue;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Finds tournaments. */
@Singleton
public class Tournaments extends ClubRows<Tournament, ClubKey> {

    /** A tournament in brief. */
    public record Listed(Tournament tournament, int playerCount) {}

    /** One for which the service has something to do. */
    record Due(UUID club, UUID id, int lane) implements WorkQueue.Task {}

    @Inject
    Entrants entrants;

    @Inject
    Pairings pairings;

    @Inject
    Members members;

    Tournaments() {
        super(Tournament.class);
    }

    public Tournament require(UUID club, UUID id) {
        return byId(club, id).orElseThrow(Tournament::notFound);
    }

    /** How many lines its schedule and standings have together, at most. 0 if there is no such tournament. */
    public int size(UUID club, UUID id) {
        return byId(club, id)
                .map(found -> entrants.countRanked(found) * (found.round + 1))
                .orElse(0);
    }

    public Named<Scoreboard> withNames(Tournament tournament) {
        var scoreboard = inFull(tournament);
        return new Named<>(
                scoreboard,
                members.names(tournament.clubId, scoreboard.entrants().stream().map(entrant -> entrant.memberId)));
    }

    /** Newest first. */
    public Page<Listed> page(UUID club, Cursor after, int limit) {
        var found = find(
                        "clubId = ?1 and (createdAt, id) < (?2, ?3) order by createdAt desc, id desc",
                        club,
                        after.time(),
                        after.id())
                .range(0, limit);
        return Page.of(found.list(), limit, each -> Cursor.of(each.createdAt, each.id))
                .map(each -> new Listed(each, entrants.countPlayers(each)));
    }

    /** The entrants are read last, so that nobody at a table is missing. */
    Scoreboard inFull(Tournament tournament) {
        var tables = pairings.of(tournament);
        return new Scoreboard(tournament, entrants.ranked(tournament), tables);
    }

    long countUnfinished(UUID club) {
        return count("clubId = ?1 and phase <> ?2", club, Tournament.Phase.FINISHED);
    }

    /** The unfinished ones in which the member plays. */
    List<Tournament> playedBy(UUID club, UUID member) {
        return list("""
                select tournament from Entrant entrant
                join Tournament tournament on tournament.clubId = entrant.clubId and tournament.id = entrant.tournamentId
                where entrant.memberId = ?1 and entrant.clubId = ?2 and not entrant.withdrawn and tournament.phase <> ?3""", member, club, Tournament.Phase.FINISHED);
    }

    List<Due> due() {
        return NativeSql.ofEachLane(Due.class, "club_id, id, lane", """
                (select club_id, tournament.id, lane, due_at from club_tournaments tournament
                join clubs on clubs.id = club_id where due_at is not null and not deleted) waiting""", "due_at", Map.of());
    }

    void deleteWhole(Tournament tournament) {
        pairings.deleteAll(tournament);
        entrants.deleteAll(tournament);
        delete(tournament);
    }

    /** By a query, for the reason that {@link Clubs#live} gives. */
    private Optional<Tournament> byId(UUID club, UUID id) {
        return find("clubId = ?1 and id = ?2", club, id).singleResultOptional();
    }
}
