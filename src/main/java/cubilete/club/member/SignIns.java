package cubilete.club.member;

import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.platform.access.Caller;
import cubilete.text.Message;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives members new tokens, and ends them. */
@Singleton
@Transactional
public class SignIns {

    /** What shows who someone is. */
    public sealed interface Proof {}

    public record ByCode(String code) implements Proof {}

    /** A front end vouches for one of its users. The name is that of a new member, and renames nobody. */
    public record ByOrganiser(String externalId, @Nullable String name) implements Proof {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Enrolment enrolment;

    @Inject
    Credentials credentials;

    @Inject
    Clock clock;

    public MemberService.Admitted signIn(UUID clubId, Proof proof, Caller caller) {
        var club = clubs.lock(clubId);
        // Anyone may bring a code, but a token that came with the request must last for its repeat.
        var policy = access.of(clubId, caller);
        var member = proof instanceof ByOrganiser user
                ? vouchedFor(club, user, policy)
                : credentials
                        .redeem(clubId, ((ByCode) proof).code(), clock.instant())
                        .orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because("club.bad-code"));
        return new MemberService.Admitted(member, credentials.addToken(club, member));
    }

    public Member signOut(UUID clubId, Caller caller) {
        var club = clubs.lock(clubId);
        var member = access.of(clubId, caller).requireMember();
        credentials.endToken(club, caller.token());
        return member;
    }

    private Member vouchedFor(Club club, ByOrganiser user, ClubPolicy policy) {
        policy.requireOrganiser();
        return members.byExternalId(club.id, user.externalId()).orElseGet(() -> {
            if (user.name() == null) {
                throw Reason.MISSING.at("name", "field.missing", "advice", Message.of("field.give-first-name"));
            }
            var member = enrolment.add(club, enrolment.freeName(club, user.name()), false);
            member.externalId = user.externalId();
            return member;
        });
    }
}
