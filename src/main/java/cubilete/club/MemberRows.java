package cubilete.club;

/** Rows that belong to a member, of which there may be too many to delete in the request that erases them. */
public interface MemberRows {
    /** Deletes one batch of an erased member's. Returns whether more may be left. */
    boolean purge(ClubKey member);
}
