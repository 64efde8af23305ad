package cubilete.club.lifecycle;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.MemberService;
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
    public record Founding(String name, String organiser, Club.Joining joining, JsonNode rules) {}

    /** A new club, and its first organiser. */
    public record Founded(Club club, MemberService.Admitted founder) {}

    /** A null stays as it is. */
    public record Edit(@Nullable String name, Club.@Nullable Joining joining) {}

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
    Clock clock;

    public Founded found(Founding founding, Caller caller) {
        var club = new Club(
                UUID.randomUUID(),
                founding.name(),
                founding.joining(),
                founding.rules(),
                caller.budget().lane(),
                clock.instant());
        clubs.persist(club);
        return new Founded(club, members.addFounder(club, founding.organiser()));
    }

    public Club edit(UUID id, Edit edit, Caller caller) {
        var club = access.lockAsOrganiser(id, caller);
        club.name = requireNonNullElse(edit.name(), club.name);
        club.joining = requireNonNullElse(edit.joining(), club.joining);
        return club;
    }

    /** {@link ClubRemover} does the rest. */
    public Club delete(UUID id, Caller caller) {
        var club = access.lockAsOrganiser(id, caller);
        club.deleted = true;
        closed.fire(new Closed(club));
        return club;
    }
}
