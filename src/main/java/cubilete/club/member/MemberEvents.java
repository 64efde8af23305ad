package cubilete.club.member;

import cubilete.club.Club;
import java.util.UUID;

/** What other parts of a club can observe of its members, within the transaction that changes them. */
public final class MemberEvents {

    /** The member is no longer an organiser, or is about to leave. */
    public record SteppedDown(Club club, UUID member) {}

    /** All the member's tokens have ended, but for the one that asked. */
    public record Revoked(Club club, UUID member, ClubPolicy asker) {}

    /** The member has been erased. */
    public record Left(Club club, UUID member) {}

    private MemberEvents() {}
}
