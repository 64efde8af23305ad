package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.Standing;
import cubilete.club.store.MemberRows;
import cubilete.club.store.Rankings;
import cubilete.club.store.StandingRows;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.db.Database;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Reads and rebuilds a club's standings. */
@Singleton
public class StandingsService {
    private static final Cursor BEST = new Cursor(Long.MAX_VALUE, new UUID(0, 0));
    private static final int MEMBERS_AT_ONCE = 1_000;

    /** A club with fewer events has few enough results to count them all at once. */
    private static final int SMALL_LOG = 20_000;

    /** In requests, as for a simulation. */
    private static final int PRICE_OF_COUNTING = 50;

    private final Database database;
    private final ClubCommitter committer;
    private final ComputePool compute;

    StandingsService(Database database, ClubCommitter committer, ComputePool compute) {
        this.database = database;
        this.committer = committer;
        this.compute = compute;
    }

    public Page<Standing> page(Club club, Standing.Query query, Optional<Cursor> after, int limit, Budget budget) {
        var found = new ArrayList<Standing>();
        read(club, query, after, limit + 1, budget, found::add);
        return Page.of(found, limit, standing -> standing.cursor(query.by()));
    }

    /** Gives each in turn, so that they need not all be held. */
    public void read(
            Club club,
            Standing.Query query,
            Optional<Cursor> after,
            int limit,
            Budget budget,
            Consumer<Standing> action) {
        boolean summing = database.run(sql -> Rankings.needsSumming(sql, club.id(), query));
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if ((summing && club.lastSeq() > SMALL_LOG) || Math.min(limit, club.memberCount()) > MEMBERS_AT_ONCE) {
                permit.take();
                budget.spend(PRICE_OF_COUNTING);
            } else if (after.isPresent() && club.memberCount() > 10 * MEMBERS_AT_ONCE) {
                // A later page counts all those who rank above it.
                permit.take();
            }
            database.inTransaction(sql -> {
                Rankings.read(sql, club.id(), query, summing, after.orElse(BEST), limit, action);
                return true;
            });
        }
    }

    /** Some members at a time, so that the club is never locked for long. */
    public void recount(UUID club, ClubRequest request) {
        for (int after = 0; after >= 0; ) {
            int from = after;
            after = committer.change(club, request, (change, policy) -> {
                policy.requireOrganiser();
                if (from == 0) {
                    request.budget().spend(PRICE_OF_COUNTING);
                }
                var some = MemberRows.after(change.sql, club, from, MEMBERS_AT_ONCE);
                StandingRows.recount(
                        change.sql,
                        club,
                        some.stream().map(arrival -> arrival.member().id()).toList());
                return some.size() < MEMBERS_AT_ONCE
                        ? -1
                        : some.get(MEMBERS_AT_ONCE - 1).seq();
            });
        }
    }
}
