package cubilete.game.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game as it stands. The migrations describe the columns. */
@Entity
@Table(name = "games")
public class GameRow {
    @Id
    public UUID id;

    public String kind;
    public int format;
    public int version;
    public byte[] seed;
    public String rules;
    public String state;
    public boolean listed;

    @Column(name = "listed_later")
    public boolean listedLater;

    @Column(name = "created_at")
    public Instant createdAt;

    @Column(name = "changed_at")
    public Instant changedAt;

    public @Nullable Instant deadline;

    @Column(name = "closes_at")
    public @Nullable Instant closesAt;

    public @Nullable UUID topic;
}
