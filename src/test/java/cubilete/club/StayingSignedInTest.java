package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The two ways back for a browser that has lost its token: a cookie, and a recovery code. */
@QuarkusTest
class StayingSignedInTest {
    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Juan");
    }

    private static String cookieOf(Family club, String member) {
        var header =
                club.as(member).post("/clubs/cookies/" + club.id).expect(204).header("Set-Cookie");
        return header.substring(0, header.indexOf(';'));
    }

    private Exchange signIn(String cookies) {
        return club.api.with("Cookie", cookies).post("/clubs/cookies").expect(200);
    }

    private String recoveryCode() {
        return club.as("Sara")
                .post(club.member("Sara") + "/codes", "{'recovery': true}")
                .expect(200)
                .at("/code");
    }

    @Test
    void eachCookieGivesItsTokenBack() {
        var other = Family.of();
        other.as("Sara")
                .patch(other.path, "{'join': 'organiser', 'read': 'members'}")
                .expect(200);
        var answer = signIn(cookieOf(club, "Juan") + "; theme=dark; " + cookieOf(other, "Sara"));
        assertThat(answer.each("/clubs", "id")).containsExactlyInAnyOrder(club.id, other.id);
        assertThat(answer.json().findValuesAsText("token"))
                .containsExactlyInAnyOrder(club.tokens.get("Juan"), other.tokens.get("Sara"));
        assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
        assertThat(club.api
                        .inText()
                        .with("Cookie", cookieOf(club, "Juan"))
                        .post("/clubs/cookies")
                        .text())
                .contains(club.path, club.tokens.get("Juan"));
    }

    @Test
    void aCookieAuthorisesNothingElse() {
        var cookie = cookieOf(club, "Sara");
        assertThat(cookie).doesNotContain(club.tokens.get("Sara"));
        for (var api : List.of(club.api.with("Cookie", cookie), club.api.as(cookie.replaceFirst(".*=", "")))) {
            api.get(club.path + "/me").refused(401, "token-required");
            api.delete(club.path).refused(401, "token-required");
            api.post("/clubs/cookies/" + club.id).refused(401, "token-required");
        }
    }

    @Test
    void noScriptAndNoOtherPageGetsAtIt() {
        var own = club.as("Sara").with("Sec-Fetch-Site", "same-origin");
        var set = "/clubs/cookies/" + club.id;
        assertThat(own.with("Origin", "https://club.example").post(set).header("Set-Cookie"))
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Strict", "Secure", "Max-Age=34560000")
                .doesNotContain("Path=", "Domain=");
        assertThat(own.with("Origin", "http://club.example").post(set).header("Set-Cookie"))
                .doesNotContain("Secure");
        var neighbour = club.as("Sara").with("Origin", "http://localhost:3000").with("Cookie", cookieOf(club, "Sara"));
        neighbour.post("/clubs/cookies").refused(403, "not-allowed");
        neighbour.post(set).refused(403, "not-allowed");
        neighbour
                .with("X-Forwarded-Host", "localhost:3000")
                .with("Sec-Fetch-Site", "same-site")
                .post("/clubs/cookies")
                .refused(403, "not-allowed");
    }

    @Test
    void aCookieEndsWithItsTokenOrItsClub() {
        var juan = cookieOf(club, "Juan");
        var sara = cookieOf(club, "Sara");
        club.as("Sara").post(club.member("Juan") + "/codes", "{'revoke': true}").expect(200);
        assertThat(signIn(juan).json().get("clubs")).isEmpty();
        assertThat(signIn(sara).json().get("clubs")).hasSize(1);
        club.as("Sara").delete(club.path).expect(204);
        assertThat(signIn(sara).json().get("clubs")).isEmpty();
    }

    @Test
    void aDamagedCookieIsLeftOut() {
        var other = Family.of();
        var cookie = cookieOf(club, "Juan");
        var name = "club-" + club.id + "=";
        for (var damaged : List.of(
                cookie.substring(0, cookie.length() - 4),
                cookie.replace(club.id, other.id),
                name,
                name + "AAAA",
                name + "%!",
                "club-none=AAAA")) {
            assertThat(signIn(damaged).json().get("clubs")).as(damaged).isEmpty();
        }
    }

    @Test
    void aRecoveryCodeLastsThroughUseSigningOutAndOtherCodes() {
        var sara = club.as("Sara");
        var issued = sara.post(club.member("Sara") + "/codes", "{'recovery': true}");
        assertThat(Instant.parse(issued.at("/expiresAt"))).isAfter(Instant.now().plus(Duration.ofDays(3_650)));
        for (int more = 0; more < 21; more++) {
            sara.post(club.member("Sara") + "/codes").expect(200);
        }
        sara.delete(club.path + "/tokens").expect(204);
        for (int use = 0; use < 2; use++) {
            assertThat(club.redeem(issued.at("/code")).expect(200).at("/organiser"))
                    .isEqualTo("true");
        }
    }

    @Test
    void aRecoveryCodeEndsWithANewOneOrARevocation() {
        var first = recoveryCode();
        var second = recoveryCode();
        club.redeem(first).refused(401, "token-required");
        club.redeem(second).expect(200);
        club.as("Sara").post(club.member("Sara") + "/codes", "{'revoke': true}").expect(200);
        club.redeem(second).refused(401, "token-required");
    }
}
