package cubilete.club.game;

import cubilete.engine.Status;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Says that a game holds a member's name. */
@Entity
@Table(name = "club_seats")
@IdClass(Seat.Key.class)
class Seat {

    record Key(UUID clubId, UUID gameId, UUID memberId) {}

    @Id
    UUID clubId;

    @Id
    UUID gameId;

    @Id
    UUID memberId;

    // These are the game's, so that a member's games can be listed from here.
    String kind;
    Instant createdAt;

    /** Null if they are neither seated nor invited, or have been erased and resigned. */
    @Nullable
    Status status;

    Seat() {}

    Seat(ClubGame game, UUID member) {
        clubId = game.clubId;
        gameId = game.id;
        memberId = member;
        kind = game.kind;
        createdAt = game.createdAt;
    }

    Key key() {
        return new Key(clubId, gameId, memberId);
    }
}
