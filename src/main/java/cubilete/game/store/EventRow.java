package cubilete.game.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;

/** One entry of a game's log. */
@Entity
@Table(name = "events")
@IdClass(EventRow.Key.class)
public class EventRow {

    public record Key(UUID gameId, int seq) {}

    @Id
    @Column(name = "game_id")
    public UUID gameId;

    @Id
    public int seq;

    public int request;
    public String body;
}
