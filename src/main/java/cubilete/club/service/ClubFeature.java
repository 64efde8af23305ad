package cubilete.club.service;

import cubilete.club.ClubGame;
import cubilete.game.Verdict;
import cubilete.game.access.Intervention;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Something built on clubs, of which they know no more than this. It hears of a change within that change's transaction,
 * and so has followed it by the time that its event can be read.
 */
public interface ClubFeature {

    /** Those with a {@code club_id}, which are emptied with the club's own. */
    List<String> tables();

    /**
     * These games have another status, other players or another result.
     *
     * @param verdicts by game and member, for the rated ones whose result is new
     */
    default void gamesChanged(ClubChange change, List<ClubGame> games, Map<UUID, Map<UUID, Verdict>> verdicts) {}

    /** The member is no longer an organiser, or is about to leave. */
    default void steppedDown(ClubChange change, UUID member) {}

    default void memberLeft(ClubChange change, UUID member) {}

    /** The club is deleted. Its tables are emptied later, once its games are gone. */
    default void closed(ClubChange change) {}

    /** The log has grown to that event. */
    default void logged(ClubChange change, int lastSeq) {}

    /** For a game that the club has arranged. Refuses if this feature needs it as it is. */
    default void requireConsent(UUID club, UUID game, Intervention intervention) {}
}
