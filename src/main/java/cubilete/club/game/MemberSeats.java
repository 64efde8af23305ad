package cubilete.club.game;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.MemberNames;
import cubilete.club.log.Topics;
import cubilete.platform.db.NativeSql;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Which games hold each member's name. */
@Singleton
public class MemberSeats extends ClubRows<Seat, Seat.Key> implements Topics {

    MemberSeats() {
        super(Seat.class);
    }

    /** Some of an erased member's games, or only of those from which they have yet to be resigned. In no order, so that those that fail hide no others. */
    public List<UUID> gamesOf(ClubKey member, boolean toResign, int limit) {
        return NativeSql.list(
                UUID.class,
                "select game_id from club_seats where member_id = :member and club_id = :club %s order by random() limit :limit"
                        .formatted(toResign ? "and status <> 'finished'" : ""),
                Map.of("member", member.id(), "club", member.clubId(), "limit", limit));
    }

    @Override
    public List<Part> parts(UUID club, UUID[] games) {
        return NativeSql.list(
                Part.class,
                eachOf(
                        "select game_id, member_id from club_seats where club_id = :club and game_id = wanted.id and status is not null",
                        "games"),
                Map.of("club", club, "games", games));
    }

    public void markResigned(ClubKey member, UUID game) {
        update("status = null where clubId = ?1 and gameId = ?2 and memberId = ?3", member.clubId(), game, member.id());
    }

    public void markRenamed(ClubKey member, UUID game) {
        delete("clubId = ?1 and gameId = ?2 and memberId = ?3", member.clubId(), game, member.id());
    }

    /** Makes the rows of these games what their summaries say. */
    void follow(UUID club, List<GameUpdate> updates, MemberNames present) {
        var known = updates.stream()
                .filter(update -> update.before() != null)
                .map(GameUpdate::id)
                .toList();
        var left = withAny(club, "game_id", known).stream().collect(toMap(Seat::key, seat -> seat));
        for (var update : updates) {
            var game = update.after();
            if (game == null) {
                continue;
            }
            for (var member : game.everyone()) {
                var seat = requireNonNullElse(
                        left.remove(new Seat.Key(club, update.id(), member)), new Seat(update.game(), member));
                boolean isAtTable = present.has(member) ? game.expected().contains(member) : game.awaits(member);
                seat.status = isAtTable ? game.status() : null;
                persist(seat);
            }
        }
        left.values().forEach(this::delete);
    }
}
