package cubilete.ops;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;

/** A fixture's club: it has counted games of both kinds, and its tournament is in the middle of its second round. */
final class ClubFixture {
    private static final List<String> ROUTES = List.of(
            "",
            "/members",
            "/games",
            "/events",
            "/standings?game=generala&by=skill",
            "/standings?game=oca",
            "/tournaments");

    private ClubFixture() {}

    static ObjectNode make(Api api, DatabaseCredentials database) {
        var league = League.found(api);
        var organiser = api.as(league.organiser());
        league.finish(
                api, organiser.create("oca", "{'club': '%s', 'players': ['Ana', 'Juan']}".formatted(league.id())));
        organiser.create("generala", "{'club': '%s', 'invite': ['Eva']}".formatted(league.id()));
        var cup = organiser
                .post(
                        league.path() + "/tournaments",
                        "{'name': 'Cup', 'players': ['Ana', 'Juan', 'Eva', 'Luis'], 'tableSize': 2, 'rounds': 2}")
                .expect(201)
                .header("Location");
        startRound(api, league, cup).forEach(table -> league.finish(api, table));
        league.finish(api, startRound(api, league, cup).get(0));
        await().atMost(Rig.PATIENCE)
                .until(() -> TestDatabase.execute(database, "select 1 from game_outbox")
                        .isEmpty());

        var fixture = Json.object().put("id", league.id()).put("tournament", cup);
        league.tokens().forEach(fixture.putObject("tokens")::put);
        var games = api.get(league.path() + "/games").json().get("games");
        fixture.put("gameCount", games.size());
        Streams.concat(
                        ROUTES.stream().map(league.path()::concat),
                        Stream.of(cup),
                        games.valueStream().map(FixturesIT::path))
                .forEach(path -> fixture.withObjectProperty("shown")
                        .set(path, api.get(path).expect(200).json()));
        return fixture;
    }

    /** It must show what it showed, and its members' tokens must play the tournament to its end. */
    static void openAndPlayOn(Api api, JsonNode fixture) {
        fixture.get("shown")
                .forEachEntry((path, shown) ->
                        FixturesIT.assertHolds(api.get(path).expect(200).json(), shown, path));

        var league = new League(fixture.get("id").asText(), Json.toMap(fixture.get("tokens"), JsonNode::asText));
        var cup = fixture.get("tournament").asText();
        assertThat(api.get(cup).at("/status")).isEqualTo("playing");
        for (var game : api.get(league.path() + "/games").json().get("games")) {
            var whole = api.get(FixturesIT.path(game)).json();
            boolean isOver = game.get("status").asText().equals("finished");
            assertThat(game.get("open").asBoolean()).isFalse();
            assertThat(game.findValues("position"))
                    .isEqualTo(isOver ? whole.get("players").findValues("position") : List.of());
            assertThat(game.findValues("total"))
                    .isEqualTo(isOver ? whole.get("players").findValues("total") : List.of());
        }
        lastTables(api.get(cup).json())
                .forEach(table -> assertThat(api.get(table).at("/tournament")).isEqualTo(idOf(cup)));
        lastTables(api.get(cup).json()).forEach(table -> league.finish(api, table));
        await().atMost(Rig.PATIENCE).until(() -> api.get(cup).at("/status").equals("finished"));
        assertThat(api.get(league.path() + "/standings?game=generala").each("/standings", "played"))
                .containsExactly("2", "2", "2", "2");
    }

    private static List<String> startRound(Api api, League league, String cup) {
        return lastTables(
                api.as(league.organiser()).post(cup + "/next").expect(200).json());
    }

    private static List<String> lastTables(JsonNode tournament) {
        var schedule = tournament.get("schedule");
        return Json.toList(
                schedule.get(schedule.size() - 1).get("tables"),
                table -> "/generala/" + table.get("gameId").asText());
    }
}
