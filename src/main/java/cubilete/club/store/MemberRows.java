package cubilete.club.store;

import static java.util.stream.Collectors.toMap;

import cubilete.club.MemberNames;
import cubilete.dice.Digests;
import cubilete.engine.Names;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Sql;
import cubilete.text.Ids;
import cubilete.text.Typed;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Clubs' members. */
public final class MemberRows {
    private static final String OF_CLUB = "select * from club_members where club_id = ? and ";

    /** A member, with the {@code seq} of the event by which they joined. */
    public record Arrival(Member member, int seq) {}

    private MemberRows() {}

    /** The member whom someone means by that id or name. */
    public static Optional<Member> find(Sql sql, UUID club, String idOrName) {
        var typed = Typed.trim(idOrName);
        var id = Ids.parse(typed);
        if (id.isPresent()) {
            return sql.first(OF_CLUB + "id = ?", MemberRows::read, club, id.get());
        }
        var alike = sql.list(OF_CLUB + "outline = ?", MemberRows::read, club, outline(typed));
        return Names.find(typed, alike.stream().map(Member::name).toList())
                .flatMap(name -> alike.stream()
                        .filter(member -> member.name().equals(name))
                        .findFirst());
    }

    /** Those whose names have the {@link Names#outline} of one of these. */
    public static List<Member> namedLike(Sql sql, UUID club, List<String> names) {
        return sql.list(
                OF_CLUB + "outline = any(?)",
                MemberRows::read,
                club,
                names.stream().mapToLong(MemberRows::outline).toArray());
    }

    public static MemberNames names(Sql sql, UUID club, Stream<UUID> members) {
        var ids = members.distinct().toArray(UUID[]::new);
        var found =
                ids.length == 0 ? List.<Member>of() : sql.list(OF_CLUB + "id = any(?)", MemberRows::read, club, ids);
        return new MemberNames(found.stream().collect(toMap(Member::id, Member::name)));
    }

    public static List<Arrival> after(Sql sql, UUID club, long seq, int limit) {
        return sql.list(
                OF_CLUB + "arrival > ? order by arrival limit ?",
                row -> new Arrival(read(row), row.getInt("arrival")),
                club,
                seq,
                limit);
    }

    public static boolean hasOtherOrganiser(Sql sql, Member member) {
        return sql.exists(OF_CLUB + "organiser and id <> ? limit 1", member.club(), member.id());
    }

    public static void insert(Sql sql, UUID club, List<Arrival> arrivals) {
        sql.updateEach("insert into club_members values (?, ?, ?, ?, ?, ?)", arrivals, arrival -> {
            var member = arrival.member();
            return Sql.values(
                    club, member.id(), arrival.seq(), member.name(), outline(member.name()), member.organiser());
        });
        addToCount(sql, club, arrivals.size());
    }

    public static void update(Sql sql, Member member) {
        sql.update(
                "update club_members set name = ?, outline = ?, organiser = ? where club_id = ? and id = ?",
                member.name(),
                outline(member.name()),
                member.organiser(),
                member.club(),
                member.id());
    }

    public static void delete(Sql sql, Member member) {
        sql.update("delete from club_members where club_id = ? and id = ?", member.club(), member.id());
        addToCount(sql, member.club(), -1);
    }

    static Member read(ResultSet row) throws SQLException {
        return new Member(
                Sql.id(row, "club_id"), Sql.id(row, "id"), row.getString("name"), row.getBoolean("organiser"));
    }

    private static void addToCount(Sql sql, UUID club, int more) {
        sql.update("update clubs set member_count = member_count + ? where id = ?", more, club);
    }

    /** A hash, since the database's encoding may lack the outline's characters. */
    private static long outline(String name) {
        return ByteBuffer.wrap(Digests.sha256(Names.outline(name))).getLong();
    }
}
