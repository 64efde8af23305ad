package cubilete.game.access;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** All that a game needs to know of clubs. */
public interface ClubDirectory {
    /**
     * What a club's new games start from.
     *
     * @param rules by kind of game, as its founder gave them
     */
    record Charter(UUID id, String name, JsonNode rules) {}

    /** Refuses an id that no club has. */
    Charter charter(String id);

    Optional<Principal.Member> holderOf(UUID club, String token);

    /** The member whom someone means by that id or name. */
    Optional<Principal.Member> find(UUID club, String idOrName);

    /** Notes that a member invites those others to a game that is about to be made, or refuses one invitation too many. */
    void invite(Principal.Member host, List<UUID> guests, UUID game);

    /** Refuses it if the club, which has arranged that game, still needs it as it is. */
    void requireConsent(UUID club, UUID game, Intervention intervention);

    static Refusal notFound(String idOrName) {
        return ErrorCode.MEMBER_NOT_FOUND.because("club.no-such-member", "member", Typed.excerpt(idOrName));
    }
}
