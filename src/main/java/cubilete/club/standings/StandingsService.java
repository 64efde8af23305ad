package cubilete.club.standings;

import cubilete.club.Club;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.platform.access.Caller;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Turns;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Reads and rebuilds a club's standings. */
@Singleton
public class StandingsService {

    private static final int MEMBERS_AT_ONCE = 1_000;

    /** A club with fewer events has few enough results to count them all at once. */
    private static final int SMALL_LOG = 20_000;

    /** In requests, as for a simulation. */
    private static final int PRICE_OF_COUNTING = 50;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Results results;

    @Inject
    ComputePool compute;

    @Inject
    Turns turns;

    public Page<Standing> page(Club club, Standing.Query query, Optional<Cursor> after, int limit, Budget budget) {
        var found = new ArrayList<Standing>();
        read(club, query, after, limit + 1, budget, found::add);
        return Page.of(found, limit, standing -> standing.cursor(query.by()));
    }

    /** Gives each in turn, so that they need not all be held. */
    @Transactional
    public void read(
            Club club,
            Standing.Query query,
            Optional<Cursor> after,
            int limit,
            Budget budget,
            Consumer<Standing> action) {
        boolean summing = Rankings.needsSumming(club.id, query);
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if ((summing && club.lastSeq > SMALL_LOG) || Math.min(limit, club.memberCount) > MEMBERS_AT_ONCE) {
                permit.take();
                budget.spend(PRICE_OF_COUNTING);
            } else if (after.isPresent() && club.memberCount > 10 * MEMBERS_AT_ONCE) {
                // A later page counts all those who rank above it.
                permit.take();
            } else if (query.member() != null && club.memberCount > 10 * MEMBERS_AT_ONCE) {
                // So does one member's rank, which every member may ask for at once.
                budget.spend(club.memberCount / (10 * MEMBERS_AT_ONCE));
            }
            try (var standings = Rankings.read(club.id, query, summing, after.orElse(Cursor.BEST), limit)) {
                standings.forEach(action);
            }
        }
    }

    /** Some members at a time, so that the club is never locked for long. */
    public void recount(UUID club, Caller caller) {
        var next = Optional.<Cursor>empty();
        do {
            var after = next;
            next = turns.take(club, () -> recountSome(club, after, caller));
        } while (next.isPresent());
    }

    @Transactional
    Optional<Cursor> recountSome(UUID club, Optional<Cursor> after, Caller caller) {
        access.lockAsOrganiser(club, caller);
        if (after.isEmpty()) {
            caller.budget().spend(PRICE_OF_COUNTING);
        }
        var some = members.page(club, after, MEMBERS_AT_ONCE).map(member -> member.id);
        results.recount(club, some.items());
        return Optional.ofNullable(some.next()).flatMap(Cursor::parse);
    }
}
