package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.trial.Program;
import java.util.List;

/** A fixture's private club: it has a front end's user, a recovery code, a cookie, recorded results and trials. */
final class SiteFixture {
    private static final String USER = "{'externalId': 'user-1047', 'name': 'Juan'}";
    private static final String RESULTS = """
            {'results': [
              {'playedAt': '2024-03-05', 'players': [{'name': 'Sara', 'total': 212}, {'name': 'Juan', 'total': 187}]},
              {'id': 'xmas', 'game': 'oca', 'playedAt': '2024-12-25', 'players': [{'name': 'Sara'}, {'name': 'Juan', 'won': true}]}]}""";

    private SiteFixture() {}

    static ObjectNode make(Api api) {
        var founded = api.post("/clubs", """
                {'name': 'Site', 'organiser': 'Sara', 'join': 'organiser', 'read': 'members',
                 'rules': {'generala': {'rounds': 1, 'throws': 2}}}""").expect(201);
        var club = founded.header("Location");
        var sara = api.as(founded.at("/member/token"));
        sara.post(club + "/tokens", USER).expect(200);
        sara.post(club + "/results", RESULTS).expect(200);
        var inClub = Program.SIXES.play(sara, "{'club': '%s', 'player': 'Juan'}".formatted(Api.idOf(club)));
        var alone = "{'games': 3, 'seed': 'fixture', 'rules': {'rounds': 2}}";
        var finished = Program.SIXES.play(api, alone);
        var begun = Program.SIXES.playStep(api, api.post("/generala/trials", alone));

        var fixture = Json.object()
                .put("path", club)
                .put("token", founded.at("/member/token"))
                .put(
                        "recovery",
                        sara.post(club + "/members/Sara/codes", "{'recovery': true}")
                                .at("/code"))
                .put(
                        "cookie",
                        sara.post("/clubs/cookies/" + Api.idOf(club))
                                .header("Set-Cookie")
                                .split(";", 2)[0])
                .put("finished", Program.pathOf(finished))
                .put("begun", Program.pathOf(begun));
        var shown = fixture.putObject("shown");
        List.of("", "/members", "/results", "/standings?by=winRate", "/trials")
                .forEach(route -> shown.set(
                        club + route, sara.get(club + route).expect(200).json()));
        List.of(inClub, finished, begun).forEach(trial -> shown.set(Program.pathOf(trial), trial.json()));
        return fixture;
    }

    static void openAndPlayOn(Api api, JsonNode fixture) {
        var club = fixture.get("path").asText();
        var token = fixture.get("token").asText();
        var sara = api.as(token);
        fixture.get("shown")
                .forEachEntry((path, shown) ->
                        FixturesIT.assertHolds(sara.get(path).expect(200).json(), shown, path));

        api.get(club + "/standings").expect(401);
        assertThat(sara.post(club + "/tokens", USER).at("/name")).isEqualTo("Juan");
        assertThat(sara.post(club + "/results", RESULTS).at("/existing")).isEqualTo("2");
        assertThat(api.post(club + "/tokens", "{'code': %s}".formatted(fixture.get("recovery")))
                        .at("/name"))
                .isEqualTo("Sara");
        assertThat(api.with("Cookie", fixture.get("cookie").asText())
                        .post("/clubs/cookies")
                        .text())
                .contains(token);

        var begun = api.get(fixture.get("begun").asText());
        assertThat(Program.SIXES.finish(api, begun).at("/report"))
                .as("it has the seed and the moves of the finished one")
                .isEqualTo(api.get(fixture.get("finished").asText()).at("/report"));
        var before = sara.get(club + "/trials").at("/standings/0/skill");
        Program.SIXES.play(sara, "{'club': '%s', 'player': 'Juan'}".formatted(Api.idOf(club)));
        assertThat(sara.get(club + "/trials").at("/standings/0/attempts")).isEqualTo("2");
        assertThat(sara.get(club + "/trials").at("/standings/0/skill"))
                .as("on the same dice")
                .isEqualTo(before);
    }
}
