package cubilete.club.records;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import cubilete.club.Clubs;
import cubilete.club.MemberNames;
import cubilete.club.Named;
import cubilete.club.game.ClubGames;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubLog;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.club.standings.Result;
import cubilete.club.standings.Results;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.platform.access.Caller;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.db.NativeSql;
import cubilete.platform.db.StoredBytes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Records games that were played elsewhere, all of a request or none, and deletes them. */
@Singleton
@Transactional
public class Recorder {

    /** More rows than this need a permit for long requests, and credit for bulk data. */
    private static final int FEW_ROWS = 200;

    private static final int COMPARED_AT_ONCE = 2_000;

    /** One player's part in a game: as it was read, as it would be stored, and as a stored one that it is compared with. */
    private static final long MEMORY_PER_ROW = 700;

    /**
     * What a request did, or would do.
     *
     * @param read all its games, as the club would store them
     */
    public record Outcome(int added, int existing, List<List<Result>> read, MemberNames names) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Records records;

    @Inject
    Results results;

    @Inject
    ClubGames games;

    @Inject
    ClubLog log;

    @Inject
    StoredBytes stored;

    @Inject
    ComputePool compute;

    /** A dry run takes no lock. */
    public Outcome record(UUID clubId, List<Claim> claims, boolean isDryRun, Caller caller) {
        var club = isDryRun ? clubs.require(clubId) : clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        policy.requireOrganiser();
        try (var permit = compute.claim(ComputePool.Job.LONG_REQUEST, caller.budget())) {
            int rowCount =
                    claims.stream().mapToInt(claim -> claim.players().size()).sum();
            if (rowCount > FEW_ROWS) {
                permit.take();
                caller.budget().allowBulk();
                NativeSql.planAfresh();
                caller.budget().hold(rowCount * MEMORY_PER_ROW);
            }
            var sent = resolve(clubId, claims);
            var fresh = sift(clubId, sent.value());
            if (!isDryRun && !fresh.isEmpty()) {
                var rows = fresh.stream().flatMap(game -> game.rows().stream()).toList();
                results.add(clubId, rows);
                stored.addRows(rows.size());
                log.append(club, ClubEvent.Type.RESULTS_CHANGED, policy.requireMember().id);
            }
            return new Outcome(
                    fresh.size(),
                    claims.size() - fresh.size(),
                    Lists.transform(sent.value(), Sifting.Sent::rows),
                    sent.names());
        }
    }

    /** That of a game that was played here goes with the game, unless retention has taken that first. */
    public UUID delete(UUID clubId, String id, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        policy.requireOrganiser();
        var key = Claim.key(id);
        var game = records.of(clubId, List.of(key)).value().get(key);
        if (game == null) {
            throw ErrorCode.RESULT_NOT_FOUND.because("club.no-such-result");
        } else if (game.get(0).recordedDay == null && games.has(clubId, key)) {
            throw ErrorCode.NOT_ALLOWED.because("club.result-was-played", "path", "/" + game.get(0).kind + "/" + key);
        }
        results.takeBack(clubId, List.of(key));
        log.append(club, ClubEvent.Type.RESULTS_CHANGED, policy.requireMember().id);
        return key;
    }

    private Named<List<Sifting.Sent>> resolve(UUID club, List<Claim> claims) {
        var typed = claims.stream()
                .flatMap(claim -> claim.players().stream())
                .map(Claim.Score::name)
                .distinct()
                .toList();
        var ids = new HashMap<String, UUID>();
        var names = new HashMap<UUID, String>();
        Streams.forEachPair(
                typed.stream(),
                members.meant(club, typed).stream(),
                (name, meant) -> meant.ifPresent(member -> {
                    ids.put(name, member.id);
                    names.put(member.id, member.name);
                }));
        var sent = new LinkedHashMap<UUID, Sifting.Sent>();
        for (var claim : claims) {
            var game = new Sifting.Sent(claim, claim.results(club, ids));
            var earlier = sent.put(game.first().gameId, game);
            if (earlier != null) {
                throw claim.place()
                        .refuse(
                                Reason.REPEATED,
                                "field.results.id-twice",
                                "other",
                                earlier.claim().place().subject());
            }
        }
        return new Named<>(List.copyOf(sent.values()), new MemberNames(names));
    }

    /** Those that the club does not have. */
    private List<Sifting.Sent> sift(UUID club, List<Sifting.Sent> games) {
        var withId = games.stream().filter(game -> game.claim().id() != null).toList();
        var without = games.stream().filter(game -> game.claim().id() == null).toList();
        var ids = withId.stream().map(game -> game.first().gameId).collect(toSet());
        var alike = records.gamesLike(club, Lists.transform(without, Sifting.Sent::first)).stream()
                .filter(game -> !ids.contains(game))
                .toList();
        for (var some : Lists.partition(alike, COMPARED_AT_ONCE)) {
            if (!without.isEmpty()) {
                without =
                        Sifting.byCount(without, records.of(club, some).value().values());
            }
        }
        return Stream.concat(Sifting.byId(withId, records.of(club, ids).value()).stream(), without.stream())
                .toList();
    }
}
