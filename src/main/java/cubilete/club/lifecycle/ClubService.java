package cubilete.club.lifecycle;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.MemberService;
import cubilete.error.Reason;
import cubilete.game.GameTypes;
import cubilete.platform.access.Caller;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Founds, changes and deletes clubs. */
@Singleton
@Transactional
public class ClubService {

    /** {@code rules} are by kind of game, as they were given. */
    public record Founding(String name, String organiser, Club.Joining joining, Club.Reading reading, JsonNode rules) {}

    /** A new club, and its first organiser. */
    public record Founded(Club club, MemberService.Admitted founder) {}

    /** A null stays as it is. {@code rules} are laid over the club's. */
    public record Edit(
            @Nullable String name, Club.@Nullable Joining joining, Club.@Nullable Reading reading, JsonNode rules) {}

    /** Observed within the transaction that marks a club as deleted. Its rows go later, once its games are gone. */
    public record Closed(Club club) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    MemberService members;

    @Inject
    Event<Closed> closed;

    @Inject
    GameTypes types;

    @Inject
    Clock clock;

    public Founded found(Founding founding, Caller caller) {
        var club = new Club(
                UUID.randomUUID(),
                founding.name(),
                founding.joining(),
                founding.rules(),
                caller.budget().lane(),
                clock.instant());
        setAccess(club, founding.joining(), founding.reading());
        clubs.persist(club);
        return new Founded(club, members.addFounder(club, founding.organiser()));
    }

    public Club edit(UUID id, Edit edit, Caller caller) {
        var club = access.lockAsOrganiser(id, caller);
        club.name = requireNonNullElse(edit.name(), club.name);
        setAccess(
                club,
                requireNonNullElse(edit.joining(), club.joining),
                requireNonNullElse(edit.reading(), club.reading));
        club.changeRules(ClubRules.changed(types, club.rules(), edit.rules()));
        return club;
    }

    /** {@link ClubRemover} does the rest. */
    public Club delete(UUID id, Caller caller) {
        var club = access.lockAsOrganiser(id, caller);
        club.deleted = true;
        closed.fire(new Closed(club));
        return club;
    }

    /** If anyone could join, anyone could read. */
    private static void setAccess(Club club, Club.Joining joining, Club.Reading reading) {
        if (reading == Club.Reading.MEMBERS && joining == Club.Joining.OPEN) {
            throw club.reading == reading
                    ? Reason.CONFLICT.at("join", "field.join-of-private-club", "other", "read")
                    : Reason.CONFLICT.at("read", "field.read-needs-join", "other", "join");
        }
        club.accessVersion += club.reading == reading ? 0 : 1;
        club.joining = joining;
        club.reading = reading;
    }
}
