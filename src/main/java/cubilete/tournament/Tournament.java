package cubilete.tournament;

import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Ids;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * How far a tournament has come.
 *
 * @param round the latest that is drawn
 * @param winners empty until the end
 */
public record Tournament(
        UUID club, UUID id, Format format, int round, Phase phase, List<UUID> winners, Instant createdAt) {

    /** In one club. Erasing a member withdraws them from all of these at once. */
    public static final int MAX_UNFINISHED = 500;

    /** Stored as their words. The middle three are those of each round. */
    public enum Phase {
        WAITING,
        /** Its games are being made. Nobody is shown the round until they all are. */
        DRAWN,
        PLAYING,
        PLAYED,
        FINISHED
    }

    public static Refusal notFound() {
        return ErrorCode.TOURNAMENT_NOT_FOUND.because("tournament.not-found");
    }

    public static UUID id(String text) {
        return Ids.parse(text).orElseThrow(Tournament::notFound);
    }

    public Tournament withNextRound() {
        return new Tournament(club, id, format, round + 1, Phase.DRAWN, winners, createdAt);
    }

    public Tournament in(Phase newPhase) {
        return new Tournament(club, id, format, round, newPhase, List.of(), createdAt);
    }

    public Tournament wonBy(List<UUID> members) {
        return new Tournament(club, id, format, round, Phase.FINISHED, members, createdAt);
    }

    public int roundsStarted() {
        return phase == Phase.DRAWN ? round - 1 : round;
    }

    public Status status() {
        if (phase == Phase.FINISHED) {
            return Status.FINISHED;
        }
        return roundsStarted() == 0 ? Status.WAITING : Status.PLAYING;
    }

    /** Whether the service is to draw the next round now. */
    public boolean goesOnByItself() {
        return phase == Phase.PLAYED && format.autoNext();
    }

    public void requireUnfinished() {
        if (phase == Phase.FINISHED) {
            throw ErrorCode.TOURNAMENT_FINISHED.because("tournament.finished");
        }
    }

    /** Whether a member who has never entered may enter themself now. */
    public boolean takesEntries() {
        return format.entry() == Format.Entry.OPEN
                || (format.entry() == Format.Entry.BEFORE_START && phase == Phase.WAITING);
    }

    public String path() {
        return "/clubs/" + club + "/tournaments/" + id;
    }
}
