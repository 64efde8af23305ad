package cubilete.trial;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.generala.HouseRulesJson;
import cubilete.generala.rules.HouseRules;
import cubilete.platform.json.Json;
import cubilete.text.Ids;
import cubilete.trial.play.Deal;
import cubilete.trial.play.Report;
import cubilete.trial.play.Solitaires;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A program's trial. Its games are not stored, since its seed and its moves give them again. */
@Entity
@Table(name = "generala_trials")
public class Trial {
    @Id
    public UUID id;

    public @Nullable String name;

    /** In full, as JSON. */
    public String rules;

    public int games;

    /** Both are null outside a club. */
    @Nullable
    UUID clubId;

    public @Nullable UUID memberId;

    int step;

    /** Deflated. */
    byte[] moves;

    /** Once it is finished, as JSON. */
    @Nullable
    String report;

    /** Whether a club's ranking shows it, so that retention must leave it. */
    boolean ranked;

    Instant changedAt;

    private String seed;
    private boolean seedGiven;

    Trial() {}

    Trial(@Nullable String name, JsonNode rules, int games, String seed, boolean seedGiven, Instant now) {
        id = UUID.randomUUID();
        this.name = name;
        this.rules = Json.write(rules);
        this.games = games;
        this.seed = seed;
        this.seedGiven = seedGiven;
        moves = deflate(new byte[0]);
        changedAt = now;
    }

    public static Refusal notFound() {
        return ErrorCode.TRIAL_NOT_FOUND.because("trial.not-found");
    }

    public static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Trial::notFound);
    }

    public boolean isFinished() {
        return report != null;
    }

    /** Null in a club's trial, and until the end if the service chose it. */
    @Nullable
    String shownSeed(boolean atTheEnd) {
        return seedGiven || (atTheEnd && clubId == null) ? seed : null;
    }

    Report report() {
        return Json.read(requireNonNull(report), Report.class);
    }

    HouseRules houseRules() {
        return HouseRulesJson.STORED.apply(rules);
    }

    Solitaires after(int steps) {
        return Solitaires.after(steps, new Deal(houseRules(), Seed.of(seed), games), inflatedMoves());
    }

    /** Whether those are the very moves that it has. */
    boolean hasPlayed(Solitaires solitaires) {
        return Arrays.equals(solitaires.moves(), inflatedMoves());
    }

    void advance(Solitaires solitaires, @Nullable Report ending, Instant now) {
        step = solitaires.step();
        moves = deflate(solitaires.moves());
        report = ending == null ? null : Json.write(ending);
        ranked = ending != null && clubId != null;
        changedAt = now;
    }

    private byte[] inflatedMoves() {
        return readAll(new InflaterInputStream(new ByteArrayInputStream(moves)));
    }

    private static byte[] deflate(byte[] plain) {
        return readAll(new DeflaterInputStream(new ByteArrayInputStream(plain)));
    }

    private static byte[] readAll(InputStream stream) {
        try (stream) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
