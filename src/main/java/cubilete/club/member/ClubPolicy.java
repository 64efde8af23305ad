package cubilete.club.member;

import cubilete.dice.Digests;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import cubilete.platform.access.Need;
import java.util.Optional;
import java.util.UUID;

/**
 * What one caller may do in a club: one of its members, the service's operator, or anyone.
 *
 * @param member whose token the caller has. It is a copy, and changing it stores nothing.
 */
public record ClubPolicy(Caller caller, Optional<Member> member) {

    public Member requireMember() {
        return member.orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because("access.member-required"));
    }

    /** For what no stranger may ask. */
    public void requireKnown() {
        if (!caller.isOperator()) {
            requireMember();
        }
    }

    public void requireOrganiser() {
        requireOrganiser("access.organiser-only");
    }

    /** With a sentence that says why it takes one. */
    public void requireOrganiser(String why) {
        requireKnown();
        if (!caller.isOperator() && !isOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because(why);
        }
        caller.reliesOn(Need.ORGANISER);
    }

    /** For what members do for themselves, and organisers for anyone. */
    public void requireFor(UUID other) {
        if (caller.isOperator() || requireMember().id.equals(other)) {
            return;
        }
        if (!isOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because("access.own-member-only", "player", requireMember().name);
        }
        caller.reliesOn(Need.ORGANISER);
    }

    /** For what no organiser may do for another, with a sentence that says so. */
    void requireSelf(UUID who, String why) {
        if (!caller.isOperator() && !requireMember().id.equals(who)) {
            throw ErrorCode.NOT_ALLOWED.because(why);
        }
    }

    /** To store with what must end when the caller's token is revoked. */
    public byte[] tokenHash() {
        return Digests.sha256(caller.token());
    }

    public boolean isOrganiser() {
        return member.filter(found -> found.organiser).isPresent();
    }

    /** For a repeat. */
    public void require(Need need) {
        if (need == Need.ORGANISER) {
            requireOrganiser();
        } else if (need != Need.NOTHING && !caller.token().isEmpty()) {
            requireKnown();
        }
    }
}
