package cubilete.game.store;

import cubilete.platform.db.Sql;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game as it stands. The migrations describe the columns. */
@Entity
@Table(name = "games")
public class GameRow {
    static final String COLUMNS =
            "id, kind, version, seed, rules, state, listed, topic, created_at, changed_at, deadline, closes_at";

    @Id
    public UUID id;

    public String kind;
    public int version;
    public byte[] seed;
    public String rules;
    public String state;
    public boolean listed;

    @Column(name = "created_at")
    public Instant createdAt;

    @Column(name = "changed_at")
    public Instant changedAt;

    public @Nullable Instant deadline;

    @Column(name = "closes_at")
    public @Nullable Instant closesAt;

    public @Nullable UUID topic;

    static GameRow read(ResultSet found) throws SQLException {
        var row = new GameRow();
        row.id = Sql.id(found, "id");
        row.kind = found.getString("kind");
        row.version = found.getInt("version");
        row.seed = found.getBytes("seed");
        row.rules = found.getString("rules");
        row.state = found.getString("state");
        row.listed = found.getBoolean("listed");
        row.topic = Sql.id(found, "topic");
        row.createdAt = Sql.time(found, "created_at");
        row.changedAt = Sql.time(found, "changed_at");
        row.deadline = Sql.timeOrNull(found, "deadline");
        row.closesAt = Sql.timeOrNull(found, "closes_at");
        return row;
    }
}
