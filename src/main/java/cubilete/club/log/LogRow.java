package cubilete.club.log;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;

/** A {@link ClubEvent} as it is stored. */
@Entity
@Table(name = "club_events")
@IdClass(LogRow.Key.class)
class LogRow {

    record Key(UUID clubId, long seq) {}

    @Id
    UUID clubId;

    @Id
    long seq;

    String body;
}
