package cubilete.club.member;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.platform.Seal;
import cubilete.platform.access.Caller;
import cubilete.platform.limits.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.UUID;

/**
 * Lets a browser that has lost a member's token get it back. The cookie is that token, sealed with the club's secret. So
 * nothing is stored for it, it is no token itself, and it ends with the one that it holds.
 */
@Singleton
public class SignInCookies {
    private static final BaseEncoding TEXT = BaseEncoding.base64Url().omitPadding();

    /** Whom a cookie signs in. */
    public record Membership(Club club, MemberService.Admitted admitted) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    /** The value of a cookie for the caller's token. */
    @Transactional
    public String issue(UUID clubId, Caller caller) {
        var club = clubs.lock(clubId);
        access.of(clubId, caller).requireMember();
        return TEXT.encode(seal(club).close(caller.token().getBytes(UTF_8)));
    }

    /** Empty if it is none of that club's, or its token has ended. */
    public Optional<Membership> open(UUID clubId, String cookie, Budget budget) {
        return clubs.live(clubId)
                .filter(club -> club.hasSeed() && TEXT.canDecode(cookie))
                .flatMap(club -> seal(club)
                        .open(TEXT.decode(cookie))
                        .flatMap(token -> holder(club, new String(token, UTF_8), budget)));
    }

    private Optional<Membership> holder(Club club, String token, Budget budget) {
        return access.of(club.id, Caller.client(token, version -> true, budget))
                .member()
                .map(member -> new Membership(club, new MemberService.Admitted(member, token)));
    }

    private static Seal seal(Club club) {
        return new Seal(club.seed().getBytes(UTF_8), "sign-in cookie");
    }
}
