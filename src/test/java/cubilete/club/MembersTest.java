package cubilete.club;

import static cubilete.testing.Api.idOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MembersTest {
    private static String code(Api asker, String member, String body) {
        return asker.post(member + "/codes", body).expect(200).at("/code");
    }

    @Test
    void aClubIsFoundedInOneCallAndKeepsItsRules() {
        var club =
                new Family(Api.local(), "{'generala': {'preset': 'traditional'}, 'oca': {'preset': 'basic'}}", "Juan");
        var read = club.as("Sara")
                .patch(club.path, "{'name': 'Los García', 'join': 'organiser'}")
                .expect(200);
        assertThat(Stream.of(
                                "/name",
                                "/join",
                                "/memberCount",
                                "/lastSeq",
                                "/rules/generala/preset",
                                "/rules/oca/turnOrder")
                        .map(read::at))
                .containsExactly("Los García", "organiser", "2", "2", "traditional", "strict");
        assertThat(club.api.get(club.path).json()).isEqualTo(read.json());

        club.api.post(club.path + "/members", "{'name': 'Ana'}").refused(401, "token-required", "only an organiser");
        club.as("Sara").post(club.path + "/members", "{'name': 'Ana'}").expect(201);
        club.api
                .post("/clubs", "{'name': 'A', 'organiser': 'B', 'rules': {'generala': {'rounds': 13}}}")
                .refused(400, "invalid-request", "rules.generala.rounds");
        club.api.get("/clubs/" + UUID.randomUUID()).refused(404, "club-not-found");
    }

    @Test
    void namesAreUniqueToTheEyeAndFoundAsPeopleTypeThem() {
        var club = Family.of("José María", "a/b?");
        for (var twin : List.of("JOSÉ  maría", "José\u00ad María", "sara")) {
            club.api.post(club.path + "/members", "{'name': '" + twin + "'}").refused(409, "member-exists");
        }
        club.api
                .post(club.path + "/members", "{'name': '" + UUID.randomUUID() + "'}")
                .refused(400, "invalid-request", "shaped like an id");
        club.api.post(club.path + "/members", "{'name': '..'}").refused(400, "invalid-request", "dots");
        assertThat(club.api.get(club.path + "/members/jose maria").at("/id")).isEqualTo(club.ids.get("José María"));
        club.api.get(club.path + "/members/Nadie").refused(404, "member-not-found", "Nadie");
        var odd = RestAssured.given().urlEncodingEnabled(false).get(club.api.url() + club.path + "/members/a%2Fb%3F");
        assertThat(odd.jsonPath().getString("name")).isEqualTo("a/b?");
    }

    @Test
    void membersArePagedInTheOrderOfJoining() {
        var club = Family.of("Juan", "Ana");
        var first = club.read("/members?limit=2");
        assertThat(first.each("/members", "name")).containsExactly("Sara", "Juan");
        var second = club.read("/members?limit=2&cursor=" + first.at("/next"));
        assertThat(second.each("/members", "name")).containsExactly("Ana");
        assertThat(second.json().has("next")).isFalse();
        assertThat(first.text()).doesNotContain("token");
        club.api.get(club.path + "/members?cursor=nonsense").refused(400, "invalid-request", "cursor");
    }

    @Test
    void ofTwentyWhoAskForOneNameAtOnceOneGetsIt() {
        var club = Family.of();
        assertThat(Together.run(
                        20,
                        each -> club.api
                                .post(club.path + "/members", "{'name': 'Ana'}")
                                .status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
    }

    @Test
    void aCodeWorksOnceHoweverItIsTyped() {
        var club = Family.of("Juan");
        var code = code(club.as("Juan"), club.member("Juan"), "{}");
        assertThat(code).matches("[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){3}");
        club.api.as(code).get(club.path + "/me").expect(401);
        club.redeem(club.tokens.get("Juan")).expect(401);
        Family.of().redeem(code).expect(401);
        var typed = code.toLowerCase(Locale.ROOT)
                .replace('-', ' ')
                .replace('0', 'o')
                .replace('1', 'l');
        var answers = Together.run(5, each -> club.redeem(typed));
        assertThat(answers.stream().map(Exchange::status)).containsExactlyInAnyOrder(200, 401, 401, 401, 401);
        var token = answers.stream()
                .filter(answer -> answer.status() == 200)
                .findFirst()
                .orElseThrow()
                .at("/token");
        assertThat(club.api.as(token).get(club.path + "/me").at("/name")).isEqualTo("Juan");
        club.as("Juan").get(club.path + "/me").expect(200);
    }

    @Test
    void aCodeEndsWithItsWeekOrWithTheRightOfWhoeverAskedForIt() {
        var club = Family.of("Juan", "Ana");
        var old = code(club.as("Ana"), club.member("Ana"), "{}");
        assertThat(Family.query(
                        "update club_secrets set expires_at = (expires_at at time zone 'UTC' - interval '7 days') at time zone 'UTC' where member_id = ?::uuid and expires_at is not null returning 1",
                        club.ids.get("Ana")))
                .hasSize(1);
        club.redeem(old).refused(401, "token-required", "expired");

        club.as("Sara").patch(club.member("Juan"), "{'organiser': true}").expect(200);
        var ofDemoted = code(club.as("Juan"), club.member("Sara"), "{}");
        club.as("Sara").patch(club.member("Juan"), "{'organiser': false}").expect(200);
        club.as("Sara").patch(club.member("Juan"), "{'organiser': true}").expect(200);
        club.redeem(ofDemoted).expect(401);

        var newPhone = club.api.as(
                club.redeem(code(club.as("Sara"), club.member("Sara"), "{}")).at("/token"));
        var ofThief = code(club.as("Sara"), club.member("Ana"), "{}");
        code(newPhone, club.member("Sara"), "{'revoke': true}");
        club.redeem(ofThief).expect(401);
    }

    @Test
    void revokingEndsAllButTheCallersOwnTokenAndTheNewCode() {
        var club = Family.of("Juan");
        var lost = club.api.as(
                club.redeem(code(club.as("Juan"), club.member("Juan"), "{}")).at("/token"));
        var unused = code(club.as("Sara"), club.member("Juan"), "{}");
        var game = club.create("Juan", "generala", "");
        lost.with("Idempotency-Key", "k").post(game + "/roll").expect(200);
        var fresh = code(club.as("Juan"), club.member("Juan"), "{'revoke': true}");
        lost.post(game + "/roll").expect(401);
        lost.with("Idempotency-Key", "k").post(game + "/roll").expect(401);
        club.redeem(unused).expect(401);
        club.as("Juan").post(game + "/roll").expect(200);
        club.redeem(fresh).expect(200);
    }

    @Test
    void theOldestOfTwentyOneTokensGivesWay() {
        var club = Family.of("Juan");
        var tokens = Stream.generate(() -> club.redeem(code(club.as("Sara"), club.member("Juan"), "{}"))
                        .at("/token"))
                .limit(20)
                .toList();
        club.as("Juan").get(club.path + "/me").expect(401);
        club.api.as(tokens.get(0)).get(club.path + "/me").expect(200);
    }

    @Test
    void theLastOrganiserCannotStepDownOrLeaveEvenInARace() {
        var club = Family.of("Juan");
        club.as("Sara").patch(club.member("Sara"), "{'organiser': false}").refused(409, "last-organiser");
        club.as("Sara").delete(club.member("Sara")).refused(409, "last-organiser");
        club.as("Juan").patch(club.member("Juan"), "{'organiser': true}").refused(403, "not-allowed");
        club.as("Sara").patch(club.member("Juan"), "{'organiser': true}").expect(200);
        var names = List.of("Sara", "Juan");
        assertThat(Together.run(
                        2,
                        at -> club.as(names.get(at))
                                .delete(club.member(names.get(at)))
                                .status()))
                .containsExactlyInAnyOrder(204, 409);
    }

    @Test
    void aFullClubTakesNobodyMore() {
        var club = Family.of();
        Family.query("update clubs set member_count = 99999 where id = ?::uuid returning 1", club.id);
        club.as("Sara")
                .post(club.path + "/roster", "{'names': ['Ana', 'Juan']}")
                .refused(409, "club-full", "100,000");
        club.add("Ana");
        club.api.post(club.path + "/members", "{'name': 'Juan'}").refused(409, "club-full");
    }

    @Test
    void aRepeatWithItsKeyGetsTheFirstAnswerAndChangesNothing() {
        var founder = Api.local().with("Idempotency-Key", UUID.randomUUID().toString());
        var founded = Together.run(
                6,
                each -> founder.post("/clubs", "{'name': 'A', 'organiser': 'Sara'}")
                        .expect(201)
                        .text());
        assertThat(founded).containsOnly(founded.get(0));
        founder.post("/clubs", "{'name': 'B', 'organiser': 'Sara'}").refused(422, "idempotency-key-reused");

        var club = Family.of();
        club.api
                .with("Idempotency-Key", "short")
                .post(club.path + "/members", "{'name': 'Ana'}")
                .refused(400, "invalid-request", "16");
        var joiner = club.api.with("Idempotency-Key", UUID.randomUUID().toString());
        assertThat(
                        Together.run(
                                        4,
                                        each -> joiner.post(club.path + "/members", "{'name': 'Ana'}")
                                                .expect(201)
                                                .text())
                                .stream()
                                .distinct())
                .hasSize(1);
        var asker = club.as("Sara").with("Idempotency-Key", "k");
        var code = code(asker, club.member("Sara"), "{}");
        assertThat(code(asker, club.member("Sara"), "{}")).isEqualTo(code);
        var phone = club.api.with("Idempotency-Key", UUID.randomUUID().toString());
        assertThat(Stream.generate(() -> phone.post(club.path + "/tokens", "{'code': '" + code + "'}")
                                .expect(200)
                                .text())
                        .limit(2)
                        .distinct())
                .hasSize(1);
        assertThat(club.log()).containsExactly("memberJoined Sara", "memberJoined Ana", "codeIssued Sara");
    }

    @Test
    void noTokenOrCodeCanBeReadFromTheDatabaseOrAnEvent() {
        var club = Family.of("Juan");
        var code = code(club.as("Sara").with("Idempotency-Key", "k"), club.member("Juan"), "{}");
        var game = club.create("Juan", "generala", "");
        club.as("Juan").with("Idempotency-Key", "k").post(game + "/roll").expect(200);
        var everything = new StringBuilder(club.read("/events").text()).append(club.api.events(game));
        for (var table : Family.query("select tablename from pg_tables where schemaname = current_schema")) {
            Family.query("select t::text from " + table + " t where t::text like any(?)", (Object)
                            new String[] {"%" + club.id + "%", "%" + idOf(game) + "%"})
                    .forEach(everything::append);
        }
        assertThat(everything).contains(club.ids.get("Juan"), "Juan");
        for (var secret : List.of(code, code.replace("-", ""), club.tokens.get("Sara"), club.tokens.get("Juan"))) {
            assertThat(everything).doesNotContain(secret, HexFormat.of().formatHex(secret.getBytes(UTF_8)));
        }
    }

    @Test
    void everyAnswerHasATextViewInBothLanguages() {
        var club = Family.of("Juan");
        club.written("Sara", 12, "Juan", 6);
        club.settle();
        var text = club.as("Sara").inText();
        for (var route : List.of("", "/me", "/members", "/games", "/standings", "/members/Sara/results")) {
            assertThat(text.get(club.path + route + "?lang=es").expect(200).text())
                    .as(route)
                    .isNotEqualTo(text.get(club.path + route).expect(200).text())
                    .doesNotContain("{");
        }
        assertThat(text.get(club.path + "/standings").text()).contains("│ 1 │ Sara │      1 │    1 │ 12.00 │   12 │");
        assertThat(text.post(club.member("Juan") + "/codes").text()).startsWith("Code for Juan: ");
        assertThat(club.read("/events?lang=es").each("/events", "message"))
                .doesNotContainAnyElementsOf(club.read("/events").each("/events", "message"));
    }
}
