package cubilete.club;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.platform.db.WordColumn;
import cubilete.platform.json.Json;
import cubilete.text.Ids;
import jakarta.persistence.Converter;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A lasting group of players. Every change to anything in it first locks this row, so its changes come one at a time. */
@Entity
@Table(name = "clubs")
@DynamicUpdate
public class Club {

    public static final int MAX_MEMBERS = 100_000;

    /** Who adds members. */
    public enum Joining {
        OPEN,
        ORGANISER
    }

    /** Who may read it. */
    public enum Reading {
        ANYONE,
        MEMBERS
    }

    @Converter(autoApply = true)
    static class ReadingColumn extends WordColumn<Reading> {
        ReadingColumn() {
            super(Reading.class);
        }
    }

    @Converter(autoApply = true)
    static class JoiningColumn extends WordColumn<Joining> {
        JoiningColumn() {
            super(Joining.class);
        }
    }

    @Id
    public UUID id;

    public String name;
    public Joining joining;
    public Reading reading = Reading.ANYONE;

    /** Rises whenever someone may have lost the right to read it, so that its streams look at their tokens again. */
    public long accessVersion;

    public int memberCount;
    public Instant createdAt;

    /** Whose turn its background work takes: its founder's. */
    public int lane;

    /** How far its log has come, and when that last grew. */
    public long lastSeq;

    public Instant changedAt;

    /** When anything but retention last changed it. */
    public Instant activeAt;

    /** Retention has found no event older than this that it could trim. */
    public @Nullable Instant trimmedTo;

    /** It answers 404, and its rows are on their way out. */
    public boolean deleted;

    private String rules;

    private @Nullable String seed;

    Club() {}

    public Club(UUID id, String name, Joining joining, JsonNode rules, int lane, Instant now) {
        this.id = id;
        this.name = name;
        this.joining = joining;
        this.rules = Json.write(rules);
        this.lane = lane;
        createdAt = now.truncatedTo(ChronoUnit.MILLIS);
        changedAt = createdAt;
        activeAt = createdAt;
    }

    public static Refusal notFound() {
        return ErrorCode.CLUB_NOT_FOUND.because("club.not-found");
    }

    public static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Club::notFound);
    }

    /** By kind of game, as they were given. */
    public JsonNode rules() {
        return Json.parse(rules);
    }

    public void changeRules(JsonNode given) {
        rules = Json.write(given);
    }

    public boolean hasSeed() {
        return seed != null;
    }

    /** Never shown. It gives all members the same dice in trials, and seals their cookies. The first call makes it, so the club must be locked. */
    public String seed() {
        if (seed == null) {
            seed = Seed.random().reveal();
        }
        return seed;
    }
}
