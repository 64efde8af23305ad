package cubilete.game.store;

import static java.util.Objects.requireNonNull;

import cubilete.platform.db.Jdbc;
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
            "id, kind, version, seed, rules, state, lane, created_at, changed_at, deadline, closes_at";

    @Id
    public UUID id;

    public String kind;
    public int version;
    public byte[] seed;
    public String rules;
    public String state;
    public int lane;
    public Instant createdAt;
    public Instant changedAt;
    public @Nullable Instant deadline;
    public @Nullable Instant closesAt;

    // The state says these too. They are there to find games by.
    public boolean listed;
    public boolean awaitsComputer;
    public @Nullable UUID topic;

    static GameRow read(ResultSet found) throws SQLException {
        var row = new GameRow();
        row.id = found.getObject("id", UUID.class);
        row.kind = found.getString("kind");
        row.version = found.getInt("version");
        row.seed = found.getBytes("seed");
        row.rules = found.getString("rules");
        row.state = found.getString("state");
        row.lane = found.getInt("lane");
        row.createdAt = requireNonNull(Jdbc.time(found, "created_at"));
        row.changedAt = requireNonNull(Jdbc.time(found, "changed_at"));
        row.deadline = Jdbc.time(found, "deadline");
        row.closesAt = Jdbc.time(found, "closes_at");
        return row;
    }
}
