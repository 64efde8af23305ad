package cubilete.club.seating;

import cubilete.club.member.Member;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** A member's invitation that has yet to be answered. It is stored with its game, so the count never lags as the club's lists do. */
@Entity
@Table(name = "club_invitations")
@IdClass(Invitation.Key.class)
class Invitation {

    record Key(UUID clubId, UUID gameId, UUID guestId) {}

    @Id
    UUID clubId;

    @Id
    UUID gameId;

    @Id
    UUID guestId;

    UUID hostId;
    Instant createdAt;

    Invitation() {}

    Invitation(Member host, UUID guest, UUID game, Instant now) {
        clubId = host.clubId;
        gameId = game;
        guestId = guest;
        hostId = host.id;
        createdAt = now;
    }
}
