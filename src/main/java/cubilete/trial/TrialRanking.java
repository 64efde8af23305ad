package cubilete.trial;

import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.game.GameType;
import cubilete.generala.rules.Generala;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.hibernate.query.NativeQuery;
import org.jspecify.annotations.Nullable;

/** Ranks a club's members by their latest finished trial under its present rules. */
@Singleton
public class TrialRanking {

    private static final int ROWS_AT_ONCE = 1_000;

    private static final String ATTEMPTS =
            "(select cast(coalesce(sum(attempts), 0) as integer) from club_marks where club_id = :club and member_id = %s)";

    private static final String RANKED = """
            select rank, member_id, (select name from club_members where club_id = :club and id = page.member_id),
                trial_id, finished_at, %s, skill / cast(1e9 as float8) as points, skill_margin
            from (select * from (select *, cast(rank() over (order by skill desc) as integer) as rank from club_marks
                                 where club_id = :club and rules = :rules and skill is not null) ranked
                  where (skill, member_id) < (:skill, :member) order by skill desc, member_id desc limit :limit) page
            order by skill desc, member_id desc""".formatted(ATTEMPTS.formatted("page.member_id"));

    private static final String UNRANKED = """
            select id, name, %s from club_members
            where club_id = :club
                and id not in (select member_id from club_marks where club_id = :club and rules = :rules and skill is not null)
            order by arrival""".formatted(ATTEMPTS.formatted("club_members.id"));

    /** A member's place, as the API shows it. */
    public record Ranked(
            int rank,
            UUID member,
            String name,
            UUID trial,
            Instant finishedAt,
            int attempts,
            double skill,
            @Nullable Double skillMargin) {
        Cursor cursor() {
            return new Cursor(Math.round(skill * Mark.SKILL_UNITS), member);
        }
    }

    /** A member who has no finished trial under these rules. */
    public record Unranked(UUID member, String name, int attempts) {}

    @Inject
    GameType<Generala> generala;

    @Inject
    ComputePool compute;

    public Page<Ranked> page(Club club, Optional<Cursor> after, int limit) {
        return Page.of(ranked(club, after.orElse(Cursor.BEST), limit + 1).list(), limit, Ranked::cursor);
    }

    /** Gives every member in turn, so that they need not all be held. */
    @Transactional
    public void readAll(Club club, Budget budget, Consumer<Ranked> ranked, Consumer<Unranked> unranked) {
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, budget)) {
            if (club.memberCount > ROWS_AT_ONCE) {
                permit.take();
            }
            forEach(ranked(club, Cursor.BEST, Club.MAX_MEMBERS), ranked);
            forEach(
                    NativeSql.query(Unranked.class, UNRANKED, Map.of("club", club.id, "rules", rulesOf(club))),
                    unranked);
        }
    }

    private NativeQuery<Ranked> ranked(Club club, Cursor after, int limit) {
        return NativeSql.query(
                Ranked.class,
                RANKED,
                Map.of(
                        "club",
                        club.id,
                        "rules",
                        rulesOf(club),
                        "skill",
                        after.rank(),
                        "member",
                        after.id(),
                        "limit",
                        limit));
    }

    private UUID rulesOf(Club club) {
        return Mark.digest(Json.write(ClubRules.inFull(generala, club.rules())));
    }

    private static <T> void forEach(NativeQuery<T> query, Consumer<T> action) {
        try (var rows = query.setFetchSize(ROWS_AT_ONCE).stream()) {
            rows.forEach(action);
        }
    }
}
