package cubilete.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import cubilete.testing.TestDatabase;
import io.restassured.RestAssured;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The web client where an operator has put it. */
@ExtendWith(Stage.Shared.class)
class SurroundingsClientIT {

    @Test
    void itPlaysBehindTlsWhileOnlyListedOriginsMayCall(Stage stage, @TempDir Path folder) throws Exception {
        try (var replica = Stage.replicaOn(
                        TestDatabase.create(), Map.of("CUBILETE_CORS_ORIGINS", "https://friend.example"));
                var proxy = new TlsProxy(folder, replica);
                var sara = stage.visitor(replica, proxy.url())) {
            var game = replica.api().create("generala", "{}");
            sara.open(game);
            sara.playGeneralaTurn();
            replica.api().post(game + "/roll").expect(200);
            sara.catchUp();
            assertThat(sara.game().at("/round")).isEqualTo("2");

            var friend =
                    proxy.request().header("Origin", "https://friend.example").get(game);
            assertThat(friend.header("Access-Control-Allow-Origin")).isEqualTo("https://friend.example");
            assertThat(friend.header("Vary")).contains("Origin");
            var stranger =
                    proxy.request().headers("Origin", "https://stranger.example", "Sec-Fetch-Site", "cross-site");
            assertThat(stranger.post(game + "/roll").statusCode()).isEqualTo(403);
            var olderBrowser = RestAssured.given().headers("Origin", "https://games.example", "Host", "games.example");
            assertThat(olderBrowser.get(replica.url() + game).statusCode()).isEqualTo(200);
        }
    }

    @Test
    void itStartsAgainWhenMovesThatItShowedAreLost(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        var id = "'" + stage.api().get(game).at("/id") + "'";
        TestDatabase.execute(stage.database, "create table lagging as select * from games where id = " + id);
        try (var sara = stage.visitor()) {
            stage.api().post(game + "/move", "{'dice': [6, 6]}").expect(200);
            sara.open(game);
            TestDatabase.execute(
                    stage.database,
                    "delete from events where seq > 3 and game_id = " + id + "; delete from games where id = " + id
                            + "; insert into games table lagging");
            sara.catchUp();
            stage.api().post(game + "/move", "{'dice': [1, 2]}").expect(200);
            sara.catchUp();
            assertThat(sara.find("[role=log]").innerText())
                    .contains("moves to 3.")
                    .doesNotContain("moves to 12.");
        }
    }

    /** The log is as long as before by the time that the page is back, so the service cannot tell. */
    @Test
    void itNoticesOtherMovesUnderTheSameNumbersWhenItReconnects(Stage stage) {
        var game = stage.api().create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        var id = "'" + stage.api().get(game).at("/id") + "'";
        TestDatabase.execute(stage.database, "create table earlier as select * from games where id = " + id);
        stage.api().post(game + "/move", "{'dice': [6, 6]}").expect(200);
        try (var sara = stage.visitor()) {
            sara.page.route("**/stream?*", route -> route.abort());
            sara.open(game);
            TestDatabase.execute(
                    stage.database,
                    "delete from events where seq > 3 and game_id = " + id + "; delete from games where id = " + id
                            + "; insert into games table earlier");
            stage.api().post(game + "/move", "{'dice': [1, 2]}").expect(200);
            sara.page.unroute("**/stream?*");
            sara.find("[role=log]:has-text('moves to 3.')").waitFor();
            assertThat(sara.find("[role=log]").innerText()).doesNotContain("moves to 12.");
        }
    }

    @Test
    void jsonIsNeverRenderedAsMarkup(Stage stage) {
        var club = new Clubhouse(stage, "Plain");
        var element = "{\"type\": \"b\", \"props\": {}, \"constructor\": null, \"__v\": 1}";
        try (var visitor = stage.visitor()) {
            visitor.page.route(
                    "**" + club.path + "?*",
                    route -> route.fulfill(new Route.FulfillOptions()
                            .setBody(route.fetch().text().replace("\"Plain\"", element))));
            visitor.page.navigate("/#" + club.path);
            visitor.find(".tabs").waitFor();
            assertThat(visitor.find("h1").innerHTML()).isEqualTo("<bdi></bdi>");
        }
    }
}
