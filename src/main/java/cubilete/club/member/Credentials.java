package cubilete.club.member;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.dice.Digests;
import cubilete.game.access.Seats;
import cubilete.platform.db.NativeSql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Members' tokens and codes. */
@Singleton
class Credentials extends ClubRows<Credential, Credential.Key> {

    /** Of tokens, and of codes. The oldest gives way. A member has one recovery code besides. */
    private static final int MAX_OF_EACH = 20;

    private final Members members;

    Credentials(Members members) {
        super(Credential.class);
        this.members = members;
    }

    /** Returns it, which nothing can do again. */
    String addToken(Club club, Member member) {
        var token = Seats.newToken();
        add(club, new Credential(member, token));
        return token;
    }

    void add(Club club, Credential credential) {
        var earlier =
                list("memberId = ?1 and clubId = ?2 order by number desc", credential.memberId, credential.clubId);
        credential.number = earlier.isEmpty() ? 1 : earlier.get(0).number + 1;
        earlier.stream()
                .filter(other -> other.isCode() == credential.isCode() && other.recovery == credential.recovery)
                .skip(credential.recovery ? 0 : MAX_OF_EACH - 1)
                .forEach(oldest -> {
                    delete(oldest);
                    club.accessVersion++;
                });
        persist(credential);
    }

    /** Uses a one-time code up, and returns whose it was. */
    Optional<Member> redeem(UUID club, String typed, Instant now) {
        var code = find("clubId = ?1 and hash = ?2 and expiresAt > ?3", club, Code.hash(typed), now)
                .firstResult();
        if (code == null) {
            return Optional.empty();
        }
        if (!code.recovery) {
            delete(code);
        }
        return members.findByIdOptional(new ClubKey(club, code.memberId));
    }

    void endCodesForOthers(Member issuer) {
        delete("issuerId = ?1 and clubId = ?2 and memberId <> ?1", issuer.id, issuer.clubId);
    }

    /** Ends the member's codes and tokens but for the one with that hash, and the codes that a thief may have got with them. */
    void revoke(Club club, Member member, byte[] spared) {
        club.accessVersion++;
        delete("memberId = ?1 and clubId = ?2 and hash <> ?3", member.id, member.clubId, spared);
        delete("issuerId = ?1 and clubId = ?2 and issuerHash <> ?3", member.id, member.clubId, spared);
    }

    void endToken(Club club, String token) {
        club.accessVersion++;
        delete("clubId = ?1 and hash = ?2", club.id, Digests.sha256(token));
    }

    /** Those of them that are members' tokens. */
    Set<String> validAmong(UUID club, Collection<String> tokens) {
        var byHash =
                Maps.uniqueIndex(Set.copyOf(tokens), token -> HexFormat.of().formatHex(Digests.sha256(token)));
        return NativeSql.list(
                        String.class,
                        """
        select encode(hash, 'hex') from club_secrets where club_id = :club and expires_at is null
            and hash = any(array(select decode(unnest(cast(:hashes as text[])), 'hex')))""",
                        Map.of("club", club, "hashes", byHash.keySet().toArray(String[]::new)))
                .stream()
                .map(byHash::get)
                .collect(toSet());
    }
}
