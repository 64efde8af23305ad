package cubilete.game.access;

import cubilete.error.ErrorCode;
import java.util.Optional;
import java.util.UUID;

/** What one principal may do in a club: one of its members, the service, its operator, or anyone. */
public record ClubPolicy(Principal principal) {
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
        if (!isAboveClubs() && !requireMember().organiser()) {
            throw ErrorCode.NOT_ALLOWED.because("access.organiser-only");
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
        if (!isAboveClubs() && !isOrganiser() && !requireMember().id().equals(member)) {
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

    private boolean isAboveClubs() {
        return principal instanceof Principal.Service || principal instanceof Principal.Operator;
    }
}
