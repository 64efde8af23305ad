package cubilete.club.store;

import cubilete.club.Code;
import cubilete.dice.Digests;
import cubilete.game.access.Principal.Member;
import cubilete.game.access.Seats;
import cubilete.platform.db.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Members' tokens and codes. Both are random and long, so a plain hash hides them. */
public final class SecretRows {
    /** Of tokens, and of codes. The oldest gives way. */
    private static final int MAX_OF_EACH = 20;

    /** The arrays are subqueries, or the planner would see their sizes and plan anew each time. */
    private static final String HOLDERS = """
            select n, member.* from unnest((select ?::uuid[]), (select ?::bytea[])) with ordinality as asked(club, hash, n),
                 holder_of(club, hash) member""";

    private static final String INSERT = """
            insert into club_secrets
            select ?, ?, ?, coalesce(max(number), 0) + 1, ?::uuid, ?::bytea, ?::timestamptz
            from club_secrets where member_id = ? and club_id = ?""";

    private static final String TRIM = """
            delete from club_secrets where club_id = ? and hash = any(array(
                select hash from club_secrets where member_id = ? and club_id = ? and (expires_at is null) = ?
                order by number desc offset ?))""";

    /** Whoever asked for it must be the member, or still an organiser. */
    private static final String REDEEM = """
            delete from club_secrets code using club_members issuer
            where code.club_id = ? and code.hash = ? and code.expires_at > ?
            and issuer.club_id = code.club_id and issuer.id = code.issuer_id
            and (issuer.id = code.member_id or issuer.organiser)
            returning code.member_id""";

    /** A token as it is looked up. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Token(UUID club, byte[] hash) {
        public Token(UUID club, String token) {
            this(club, SecretRows.hash(token));
        }
    }

    private SecretRows() {}

    /** Of each token, in order. */
    public static List<Optional<Member>> holders(Sql sql, List<Token> tokens) {
        var holders = new ArrayList<>(Collections.nCopies(tokens.size(), Optional.<Member>empty()));
        sql.each(
                HOLDERS,
                row -> Map.entry(row.getInt("n") - 1, MemberRows.read(row)),
                found -> holders.set(found.getKey(), Optional.of(found.getValue())),
                tokens.stream().map(Token::club).toArray(UUID[]::new),
                tokens.stream().map(Token::hash).toArray(byte[][]::new));
        return holders;
    }

    /** Returns it, which nothing can do again. */
    public static String addToken(Sql sql, Member member) {
        var token = Seats.newToken();
        sql.update(INSERT, member.club(), hash(token), member.id(), null, null, null, member.id(), member.club());
        sql.update(TRIM, member.club(), member.id(), member.club(), true, MAX_OF_EACH);
        return token;
    }

    /** {@code codes} are by member, and {@code token} is the one with which the issuer asks. */
    public static void addCodes(Sql sql, Map<UUID, Code> codes, Member issuer, String token) {
        var club = issuer.club();
        sql.updateEach(
                INSERT,
                codes.entrySet(),
                each -> Sql.values(
                        club,
                        Code.hash(each.getValue().text()),
                        each.getKey(),
                        issuer.id(),
                        hash(token),
                        each.getValue().expiresAt(),
                        each.getKey(),
                        club));
    }

    public static void trimCodes(Sql sql, Member member) {
        sql.update(TRIM, member.club(), member.id(), member.club(), false, MAX_OF_EACH);
    }

    /** Uses the code up, and returns whose it was. */
    public static Optional<UUID> redeem(Sql sql, UUID club, String code, Instant now) {
        return sql.first(REDEEM, row -> Sql.id(row, "member_id"), club, Code.hash(code), now);
    }

    /** Ends the member's codes and tokens but for that one, and the codes that a thief may have got with them. */
    public static void revoke(Sql sql, Member member, String spared) {
        sql.update(
                "delete from club_secrets where member_id = ? and club_id = ? and hash <> ?",
                member.id(),
                member.club(),
                hash(spared));
        sql.update(
                "delete from club_secrets where issuer_id = ? and club_id = ? and issuer_hash <> ?",
                member.id(),
                member.club(),
                hash(spared));
    }

    private static byte[] hash(String token) {
        return Digests.sha256(token);
    }
}
