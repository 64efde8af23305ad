package cubilete.game.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** The answer to a request that may come again. */
@Entity
@Table(name = "replies")
@IdClass(IdempotencyRecord.Key.class)
public class IdempotencyRecord {

    public record Key(UUID gameId, String keyHash) {}

    @Id
    @Column(name = "game_id")
    public UUID gameId;

    @Id
    @Column(name = "key_hash")
    public String keyHash;

    @Column(name = "request_hash")
    public String requestHash;

    public byte[] answer;
    public boolean creates;

    @Column(name = "created_at")
    public Instant createdAt;
}
