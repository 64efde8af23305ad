package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A front end signs its own users in to a club that nobody else may read. */
@QuarkusTest
class FrontEndUsersTest {

    private Family club;
    private Api sara;

    @BeforeEach
    void found() {
        club = Family.of("Juan");
        sara = club.as("Sara");
    }

    private Exchange signIn(String externalId, String name) {
        return sara.post(club.path + "/tokens", "{'externalId': '%s', 'name': '%s'}".formatted(externalId, name))
                .expect(200);
    }

    private void close() {
        sara.patch(club.path, "{'join': 'organiser', 'read': 'members'}").expect(200);
    }

    private Watch watch(String token, String query) {
        return new Watch(club.api.url() + club.path + "/stream" + query, "Authorization", "Bearer " + token);
    }

    @Test
    void oneCallGivesTheSameMemberANewTokenAndATakenNameANumber() {
        var first = signIn("u1", "juan");
        var again = signIn("u1", "Another");

        assertThat(List.of(again.at("/id"), again.at("/name"), again.at("/externalId")))
                .containsExactly(first.at("/id"), "juan 2", "u1");
        assertThat(again.at("/token")).isNotEqualTo(first.at("/token"));
        assertThat(club.api.as(first.at("/token")).get(club.path + "/me").at("/name"))
                .isEqualTo("juan 2");
        assertThat(IntStream.range(0, 12)
                        .mapToObj(user -> signIn("U" + user, "Juan").at("/name")))
                .endsWith("Juan 14");
        sara.post(club.path + "/tokens", "{'externalId': 'new'}").refused(400, "invalid-request", "name");
        sara.post(club.path + "/tokens", "{'externalId': 'u1', 'code': 'A'}").refused(400, "invalid-request", "code");
    }

    @Test
    void signInsAtOnceMakeOneMember() {
        var ids = new ConcurrentSkipListSet<String>();
        Together.run(8, each -> ids.add(signIn("u1", "Eva").at("/id")));

        assertThat(ids).hasSize(1);
    }

    @Test
    void onlyOrganisersSeeTheIdOrRenameAndErasureRemovesIt() {
        var eva = signIn("secret-7", "Eva");
        var own = club.api.as(eva.at("/token"));

        for (var route : List.of("/me", "/members", "/members/Eva", "/events")) {
            assertThat(own.get(club.path + route).expect(200).text()).doesNotContain("secret-7");
        }
        assertThat(own.with("Accept", "text/csv").get(club.path + "/members").text())
                .contains("Eva")
                .doesNotContain("secret-7");
        assertThat(own.patch(club.path + "/members/Eva", "{'name': 'Eva'}")
                        .expect(200)
                        .text())
                .doesNotContain("secret-7");
        assertThat(sara.get(club.path + "/members").each("/members", "externalId"))
                .containsExactly("", "", "secret-7");
        own.patch(club.path + "/members/Eva", "{'name': 'Admin'}").refused(403, "not-allowed");
        assertThat(sara.patch(club.path + "/members/Eva", "{'name': 'Eva Gil'}").at("/externalId"))
                .isEqualTo("secret-7");

        sara.patch(club.member("Juan"), "{'externalId': 'secret-7'}").refused(409, "member-exists", "Eva Gil");
        own.delete(club.path + "/members/" + eva.at("/id")).expect(204);
        sara.patch(club.member("Juan"), "{'externalId': 'secret-7'}").expect(200);
        assertThat(club.log()).as("a link lets someone in").endsWith("memberChanged Juan");
        assertThat(signIn("secret-7", "Eva").at("/id")).isEqualTo(club.ids.get("Juan"));
    }

    @Test
    void theIdAloneShowsTheNameAndTakesACodeAndAGamesLinkStillWorks() {
        var game = club.written("Sara", 6, "Juan", 12);
        sara.patch(club.path, "{'read': 'members'}").refused(400, "invalid-request", "join");
        club.api
                .post("/clubs", "{'name': 'A', 'organiser': 'B', 'read': 'members'}")
                .refused(400, "invalid-request", "join");
        close();
        sara.patch(club.path, "{'join': 'open'}").refused(400, "invalid-request", "read");

        assertThat(club.api.get(club.path).at("")).isEqualTo("{'id':'%s','name':'Los Pérez'}", club.id);
        assertThat(club.api.inText().get(club.path).text()).isEqualTo("Los Pérez\nOnly its members may read it\n");
        assertThat(club.as("Juan").get(club.path).at("/memberCount")).isEqualTo("2");
        club.api.get(club.path + "/members/Nobody").refused(401, "token-required");
        club.api.get(club.path + "/events?member=Nobody").refused(401, "token-required");
        assertThat(club.api.get(game).expect(200).text()).doesNotContain(club.id);
        var code = sara.post(club.member("Juan") + "/codes").at("/code");
        club.redeem(code).expect(200);
    }

    @Test
    void aStreamEndsWithItsTokenAndTellsNothingLater() {
        var signedOut = signIn("u1", "Eva").at("/token");
        var oldest = signIn("u2", "Luz").at("/token");
        try (var stranger = watch("", "");
                var eva = watch(signedOut, "");
                var luz = watch(oldest, "");
                var juan = watch(club.tokens.get("Juan"), "");
                var staying = watch(club.tokens.get("Sara"), "")) {
            close();
            signIn("u3", "Secret 1");
            assertThat(stranger.awaitEnd().lines()).noneMatch(line -> line.contains("Secret"));

            club.api.as(signedOut).delete(club.path + "/tokens").expect(204);
            signIn("u4", "Secret 2");
            assertThat(eva.awaitEnd().lines()).noneMatch(line -> line.contains("Secret 2"));

            IntStream.range(0, 20).forEach(again -> signIn("u2", "Luz"));
            luz.awaitEnd();
            sara.post(club.member("Juan") + "/codes", "{'revoke': true}").expect(200);
            juan.awaitEnd();
            signIn("u5", "Last");
            assertThat(staying.awaitEvents(8).events().get(7).get("name").asText())
                    .isEqualTo("Last");
        }
    }

    @Test
    void oneMembersLogAndStreamHaveOnlyTheirOwnEvents() {
        club.add("Ana");
        try (var live = watch("", "?member=Juan")) {
            club.written("Sara", 6, "Ana", 12);
            var own = club.create("Sara", "oca", "'invite': ['Juan']");
            club.settle();
            live.awaitEvents(3);
            sara.post(club.path + "/tournaments", "{'name': 'Other', 'players': ['Ana']}")
                    .expect(201);
            sara.post(club.path + "/tournaments", "{'name': 'Own', 'players': ['Juan', 'Ana']}")
                    .expect(201);
            var before = club.read("/events?member=Juan").each("/events", "type");
            sara.delete(own).expect(204);

            assertThat(before)
                    .containsExactly(
                            "memberJoined",
                            "gameCreated",
                            "invited",
                            "tournamentCreated",
                            "playerEntered",
                            "playerEntered");
            assertThat(live.awaitEvents(7).events())
                    .map(event -> event.get("type").asText())
                    .startsWith(before.toArray(String[]::new))
                    .endsWith("gameDeleted")
                    .hasSize(7);
        }
        var first = club.read("/events?member=Juan&limit=2");
        var rest = club.read("/events?member=Juan&after=" + first.at("/after"));
        assertThat(List.of(first.at("/more"), rest.at("/more"))).containsExactly("true", "false");
        assertThat(rest.each("/events", "type"))
                .containsExactly("tournamentCreated", "playerEntered", "playerEntered", "gameDeleted");
    }
}
