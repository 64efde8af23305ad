package cubilete.club.member;

import cubilete.dice.Digests;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A member's token or code. Both are random and long, so a plain hash hides them. */
@Entity
@Table(name = "club_secrets")
@IdClass(Credential.Key.class)
class Credential {

    @SuppressWarnings("ArrayRecordComponent")
    record Key(UUID clubId, byte[] hash) {}

    @Id
    UUID clubId;

    @Id
    byte[] hash;

    UUID memberId;

    /** Rises for each member. */
    long number = 1;

    // Only a code has these: who asked for it and with which token, and when it ends.
    @Nullable
    UUID issuerId;

    byte @Nullable [] issuerHash;

    @Nullable
    Instant expiresAt;

    boolean recovery;

    Credential() {}

    Credential(Member member, String token) {
        this(member, Digests.sha256(token));
    }

    Credential(Member member, Code code, Member issuer, byte[] issuerHash) {
        this(member, Code.hash(code.text()));
        issuerId = issuer.id;
        this.issuerHash = issuerHash;
        expiresAt = code.expiresAt();
        recovery = code.isRecovery();
    }

    private Credential(Member member, byte[] hash) {
        clubId = member.clubId;
        memberId = member.id;
        this.hash = hash;
    }

    boolean isCode() {
        return expiresAt != null;
    }
}
