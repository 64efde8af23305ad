package cubilete.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.log.ClubEvent;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameReport;
import cubilete.platform.db.WordColumn;
import cubilete.platform.json.Json;
import cubilete.text.Ids;
import jakarta.persistence.Converter;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A tournament, and how far it has come. Whoever changes one has locked its club. */
@Entity
@Table(name = "club_tournaments")
@IdClass(ClubKey.class)
public class Tournament {

    /** In one club. Erasing a member withdraws them from all of these at once. */
    public static final int MAX_UNFINISHED = 500;

    /** Each round is first playing, and then played. Stored as their words. */
    enum Phase {
        WAITING,
        PLAYING,
        PLAYED,
        FINISHED
    }

    @Converter(autoApply = true)
    static class PhaseColumn extends WordColumn<Phase> {
        PhaseColumn() {
            super(Phase.class);
        }
    }

    @Id
    public UUID clubId;

    @Id
    public UUID id;

    @Embedded
    public Format format;

    public Instant createdAt;

    /** The latest that has started. */
    public int round;

    /** Empty until the end. */
    public List<UUID> winners = List.of();

    Phase phase = Phase.WAITING;

    /** Its club's, as they were given when round 1 started. */
    private @Nullable String rules;

    /** Set while the service has something to do for it. */
    @Nullable
    Instant dueAt;

    Tournament() {}

    Tournament(UUID clubId, Format format, Instant now) {
        this.clubId = clubId;
        this.format = format;
        id = UUID.randomUUID();
        createdAt = now.truncatedTo(ChronoUnit.MILLIS);
    }

    public static Refusal notFound() {
        return ErrorCode.TOURNAMENT_NOT_FOUND.because("tournament.not-found");
    }

    public static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Tournament::notFound);
    }

    public Status status() {
        return switch (phase) {
            case WAITING -> Status.WAITING;
            case PLAYING, PLAYED -> Status.PLAYING;
            case FINISHED -> Status.FINISHED;
        };
    }

    public String path() {
        return "/clubs/" + clubId + "/tournaments/" + id;
    }

    /** The club's rules, which the first call keeps for all its rounds. */
    JsonNode rules(Club club) {
        if (rules == null) {
            rules = Json.write(club.rules());
        }
        return Json.parse(rules);
    }

    /** Whether the service is to start the next round now. */
    boolean goesOnByItself() {
        return phase == Phase.PLAYED && format.autoNext();
    }

    void requireUnfinished() {
        if (phase == Phase.FINISHED) {
            throw ErrorCode.TOURNAMENT_FINISHED.because("tournament.finished");
        }
    }

    /** Whether a member who has never entered may enter themself now. */
    boolean takesEntries() {
        return format.entry() == Format.Entry.OPEN
                || (format.entry() == Format.Entry.BEFORE_START && phase == Phase.WAITING);
    }

    /** For its club's log. */
    ClubEvent event(ClubEvent.Type type, @Nullable UUID player, Instant at) {
        var seats = winners.stream()
                .map(member -> new GameReport.Seat(member, null, null, false, true, 0, 0, null))
                .toList();
        return new ClubEvent(
                type,
                at,
                player,
                format.kind(),
                null,
                null,
                type == ClubEvent.Type.TOURNAMENT_FINISHED ? seats : null,
                id,
                format.name(),
                round,
                null);
    }
}
