package cubilete.club.game;

import static java.util.stream.Collectors.toMap;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.Named;
import cubilete.club.member.Members;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.text.Words;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;

/** Clubs' games in brief. */
@Singleton
public class ClubGames extends ClubRows<ClubGame, ClubKey> {

    /** The subquery keeps the plan to one member's games, whatever the statistics say. */
    private static final String OF_MEMBER = """
            select game.* from club_seats listed, lateral (
                select * from club_games where club_id = listed.club_id and game_id = listed.game_id offset 0) game""";

    private final Members members;

    ClubGames(Members members) {
        super(ClubGame.class);
        this.members = members;
    }

    /** Newest first. */
    public Named<Page<ClubGame>> page(UUID club, ClubGame.Filter filter, Cursor after, int limit) {
        var member = filter.toPlay() != null ? filter.toPlay() : filter.player();
        var query = new StringJoiner(
                " and ",
                (member == null ? "select * from club_games listed" : OF_MEMBER) + " where ",
                " order by listed.created_at desc, listed.game_id desc limit :limit");
        var values = new HashMap<String, Object>(
                Map.of("club", club, "time", after.time(), "id", after.id(), "limit", limit + 1));
        query.add(
                "listed.club_id = :club and listed.status is not null and (listed.created_at, listed.game_id) < (:time, :id)");
        if (member != null) {
            query.add("listed.member_id = :member");
            values.put("member", member);
        }
        if (filter.kind() != null) {
            query.add("listed.kind = :kind");
            values.put("kind", filter.kind());
        }
        if (filter.status() != null) {
            // As a constant, it lets a partial index serve.
            query.add("listed.status = '" + Words.of(filter.status()) + "'");
        }
        if (filter.toPlay() != null) {
            query.add("listed.status = 'playing' and game.to_play = :member");
        }
        if (filter.toPlay() != null && filter.player() != null) {
            query.add(
                    "exists (select from club_seats where club_id = game.club_id and game_id = game.game_id and member_id = :player)");
            values.put("player", filter.player());
        }
        var page = Page.of(
                NativeSql.list(ClubGame.class, query.toString(), values),
                limit,
                game -> Cursor.of(game.createdAt, game.id));
        var named = page.items().stream().map(ClubGame::summary).flatMap(game -> game.expected().stream());
        return new Named<>(page, members.names(club, named));
    }

    public List<ClubGame> some(UUID club, int limit) {
        return find("clubId", club).range(0, limit - 1).list();
    }

    public boolean has(UUID club, UUID id) {
        return findByIdOptional(new ClubKey(club, id)).isPresent();
    }

    Map<UUID, ClubGame> byId(UUID club, Collection<UUID> ids) {
        return withAny(club, "game_id", ids).stream().collect(toMap(game -> game.id, game -> game));
    }
}
