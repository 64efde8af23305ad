package cubilete.club.member;

import cubilete.club.ClubKey;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;

/** An erased member whose games and results are still to be dealt with. */
@Entity
@Table(name = "club_departures")
@IdClass(ClubKey.class)
class Departure {

    @Id
    UUID clubId;

    @Id
    @Column(name = "member_id")
    UUID id;

    Departure() {}

    Departure(ClubKey member) {
        clubId = member.clubId();
        id = member.id();
    }
}
