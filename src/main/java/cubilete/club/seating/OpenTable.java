package cubilete.club.seating;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** The one table that is open for one kind of seek. */
@Entity
@Table(name = "club_seeks")
@IdClass(OpenTable.Key.class)
class OpenTable {

    record Key(UUID clubId, String kind, int playerCount, int turnSeconds) {}

    @Id
    UUID clubId;

    @Id
    String kind;

    @Id
    int playerCount;

    /** 0 for no clock. */
    @Id
    int turnSeconds;

    UUID gameId;
    Instant createdAt;

    static OpenTable of(Key key) {
        var table = new OpenTable();
        table.clubId = key.clubId();
        table.kind = key.kind();
        table.playerCount = key.playerCount();
        table.turnSeconds = key.turnSeconds();
        return table;
    }
}
