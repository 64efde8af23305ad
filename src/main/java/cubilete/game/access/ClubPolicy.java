package cubilete.game.access;

import cubilete.error.ErrorCode;
import java.util.Optional;
import java.util.UUID;

/** What one principal may do in a club: one of its members, the service, its operator, or anyone. */
public final class ClubPolicy {
    private final Principal principal;
    private boolean hasActedAsOrganiser;

    public ClubPolicy(Principal principal) {
        this.principal = principal;
    }

    public Principal.Member requireMember() {
        if (principal instanceof Principal.Member member) {
            return member;
        }
        throw ErrorCode.TOKEN_REQUIRED.because("access.member-required");
    }

    /** For what no stranger may ask. */
    public void requireKnown() {
        if (!isAboveClubs()) {
            requireMember();
        }
    }

    public void requireOrganiser() {
        requireOrganiser("access.organiser-only");
    }

    /** With a sentence that says why it takes one. */
    public void requireOrganiser(String why) {
        requireKnown();
        if (!isAboveClubs() && !actsAsOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because(why);
        }
    }

    /** In a club that is not open. Whoever comes with no token needs to hear why they cannot join. */
    public void requireToAddMembers() {
        if (principal instanceof Principal.Anyone) {
            throw ErrorCode.TOKEN_REQUIRED.because("access.closed-club");
        }
        requireOrganiser();
    }

    /** For what members do for themselves, and organisers for anyone. */
    public void requireFor(UUID member) {
        if (!isAboveClubs() && !requireMember().id().equals(member) && !actsAsOrganiser()) {
            throw ErrorCode.NOT_ALLOWED.because(
                    "access.own-member-only", "player", requireMember().name());
        }
    }

    public Optional<Principal.Member> member() {
        return principal instanceof Principal.Member member ? Optional.of(member) : Optional.empty();
    }

    public boolean isOrganiser() {
        return member().filter(Principal.Member::organiser).isPresent();
    }

    /** What a repeat will need, given who the same token is once the request has run. */
    public Need need(ClubPolicy afterwards) {
        if (member().isEmpty() || afterwards.member().isEmpty()) {
            return Need.NOTHING;
        }
        return hasActedAsOrganiser && afterwards.isOrganiser() ? Need.ORGANISER : Need.TOKEN;
    }

    /** For a repeat that came with a token. */
    public void require(Need need) {
        if (need == Need.ORGANISER) {
            requireOrganiser();
        } else if (need != Need.NOTHING) {
            requireKnown();
        }
    }

    /** As {@link #isOrganiser}, for what is allowed on no other ground. */
    boolean actsAsOrganiser() {
        hasActedAsOrganiser |= isOrganiser();
        return isOrganiser();
    }

    boolean hasActedAsOrganiser() {
        return hasActedAsOrganiser;
    }

    private boolean isAboveClubs() {
        return principal instanceof Principal.Service || principal instanceof Principal.Operator;
    }
}
