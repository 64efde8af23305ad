package cubilete.club.member;

import static java.util.Objects.requireNonNull;

import cubilete.club.ClubRows;
import cubilete.dice.Digests;
import cubilete.game.access.Seats;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Members' tokens and codes. */
@Singleton
class Credentials extends ClubRows<Credential, Credential.Key> {

    /** Of tokens, and of codes. The oldest gives way. */
    private static final int MAX_OF_EACH = 20;

    private final Members members;

    Credentials(Members members) {
        super(Credential.class);
        this.members = members;
    }

    /** Returns it, which nothing can do again. */
    String addToken(Member member) {
        var token = Seats.newToken();
        add(new Credential(member, token));
        return token;
    }

    void add(Credential credential) {
        var earlier =
                list("memberId = ?1 and clubId = ?2 order by number desc", credential.memberId, credential.clubId);
        credential.number = earlier.isEmpty() ? 1 : earlier.get(0).number + 1;
        earlier.stream()
                .filter(other -> other.isCode() == credential.isCode())
                .skip(MAX_OF_EACH - 1)
                .forEach(this::delete);
        persist(credential);
    }

    /** Uses the code up, and returns whose it was. Whoever asked for it must be that member, or still an organiser. */
    Optional<Member> redeem(UUID club, String typed, Instant now) {
        var code = find("clubId = ?1 and hash = ?2 and expiresAt > ?3", club, Code.hash(typed), now)
                .firstResult();
        if (code == null) {
            return Optional.empty();
        }
        delete(code);
        var issuerId = requireNonNull(code.issuerId);
        var people = members.byId(club, List.of(code.memberId, issuerId));
        return Optional.ofNullable(people.get(issuerId))
                .filter(issuer -> issuer.organiser || issuerId.equals(code.memberId))
                .map(issuer -> people.get(code.memberId));
    }

    /** Ends the member's codes and tokens but for that one, and the codes that a thief may have got with them. */
    void revoke(Member member, String spared) {
        delete("memberId = ?1 and clubId = ?2 and hash <> ?3", member.id, member.clubId, Digests.sha256(spared));
        delete("issuerId = ?1 and clubId = ?2 and issuerHash <> ?3", member.id, member.clubId, Digests.sha256(spared));
    }
}
