package cubilete.club.store;

import cubilete.club.ClubGame;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Sql;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Members' unanswered invitations. Each is written just before its game, so the count never lags as the club's lists do. */
public final class InvitationRows {
    /** One guest's invitation to one game. */
    public record Invitation(UUID guest, UUID gameId) {}

    private InvitationRows() {}

    /** Those of this host to any of these guests. It locks the host, so that two requests never both take the last place. */
    public static List<Invitation> lock(Sql sql, Member host, List<UUID> guests) {
        sql.exists("select from club_members where club_id = ? and id = ? for no key update", host.club(), host.id());
        return sql.list(
                "select guest_id, game_id from club_invitations where host_id = ? and club_id = ? and guest_id = any(?)",
                row -> new Invitation(Sql.id(row, "guest_id"), Sql.id(row, "game_id")),
                host.id(),
                host.club(),
                Sql.array(guests));
    }

    public static void insert(Sql sql, Member host, List<UUID> guests, UUID game, Instant now) {
        sql.update(
                "insert into club_invitations select ?, ?, guest, ?, ? from unnest(?::uuid[]) guest",
                host.club(),
                game,
                host.id(),
                now,
                Sql.array(guests));
    }

    /** Deletes the host's older ones whose games the club has never heard of. Their requests failed. */
    public static int deleteUnmade(Sql sql, Member host, Instant cutoff) {
        return sql.update("""
                delete from club_invitations sent where host_id = ? and club_id = ? and created_at < ?
                and not exists (select from club_games where club_id = sent.club_id and game_id = sent.game_id)""", host.id(), host.club(), cutoff);
    }

    /** Deletes those that these games no longer wait for. */
    public static void deleteAnswered(Sql sql, UUID club, List<ClubGame> games) {
        sql.updateEach(
                "delete from club_invitations where club_id = ? and game_id = ? and guest_id <> all(?)",
                games,
                game -> Sql.values(
                        club,
                        game.id(),
                        Sql.array(
                                game.summary() == null
                                        ? List.of()
                                        : game.summary().invited())));
    }
}
