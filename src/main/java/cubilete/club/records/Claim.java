package cubilete.club.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.ClubKey;
import cubilete.club.sheet.Place;
import cubilete.club.standings.Costs;
import cubilete.club.standings.Result;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.text.Ids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A game that was played elsewhere, as an organiser tells it.
 *
 * @param contested true also for one player whose rivals have been erased; null if it was not said
 */
public record Claim(
        Place place,
        @Nullable String id,
        GameType<?> type,
        PlayedAt playedAt,
        @Nullable Boolean contested,
        List<Score> players) {

    public static final int MOST_AT_ONCE = 5_000;

    /** One player's part in it. {@code name} may be a member's id. */
    public record Score(
            Place place,
            String name,
            @Nullable Integer total,
            @Nullable Boolean won,
            Costs costs) {}

    /** An id that has another shape than the service's own stands for one that is made from it. */
    static UUID key(String id) {
        return Ids.parse(id).orElseGet(() -> UUID.nameUUIDFromBytes(id.getBytes(UTF_8)));
    }

    /** That one player lost leaves it open among the others. */
    boolean saysWhoWon() {
        return players.stream().anyMatch(score -> Boolean.TRUE.equals(score.won()))
                || players.stream().allMatch(score -> score.won() != null);
    }

    /** A row for each player. {@code members} are the club's, by the names that were sent. */
    List<Result> results(UUID club, Map<String, UUID> members) {
        if (players.size() > Settings.MAX_PLAYERS) {
            throw place.refuse(Reason.WRONG_COUNT, "field.results.crowded", "min", 1, "max", Settings.MAX_PLAYERS);
        } else if (players.size() > 1 && Boolean.FALSE.equals(contested)) {
            throw place.refuse(Reason.CONFLICT, "field.results.contested");
        }
        var game = new ClubKey(club, id == null ? UUID.randomUUID() : key(id));
        boolean isContested = players.size() > 1 || Boolean.TRUE.equals(contested);
        var winners = winners();
        var results = new LinkedHashMap<UUID, Result>();
        for (var score : players) {
            var result = new Result(
                    game,
                    type.name(),
                    playedAt.time(),
                    isContested,
                    member(score, members),
                    winners.test(score),
                    score.total(),
                    score.costs());
            result.recordedDay = playedAt.day();
            result.label = id == null || Ids.parse(id).isPresent() ? null : id;
            if (results.put(result.memberId, result) != null) {
                throw score.place().refuse(Reason.REPEATED, "field.results.twice", "member", score.name());
            } else if (!type.hasTotals()
                    && (score.total() != null || score.costs().rounds() > 0)) {
                throw score.place().refuse(Reason.CONFLICT, "field.results.no-totals", "game", type.name());
            }
        }
        return List.copyOf(results.values());
    }

    /** Unless it says who won, the highest of two or more totals does. */
    private Predicate<Score> winners() {
        if (saysWhoWon()) {
            return score -> Boolean.TRUE.equals(score.won());
        }
        var totals = players.stream()
                .map(Score::total)
                .filter(Objects::nonNull)
                .mapToInt(total -> total)
                .summaryStatistics();
        return score -> score.won() == null && totals.getCount() > 1 && Objects.equals(score.total(), totals.getMax());
    }

    private static UUID member(Score score, Map<String, UUID> members) {
        var member = members.get(score.name());
        if (member == null) {
            throw score.place().refuse(Reason.NOT_ONE_OF, "field.results.stranger", "member", score.name());
        }
        return member;
    }
}
