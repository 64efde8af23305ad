package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.standardwebhooks.Webhook;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Receiver;
import cubilete.testing.TestDatabase;

/** A fixture's second club, stopped with a code unused, answers kept, and a finished game yet to be counted and posted. */
final class LooseEnds {

    private LooseEnds() {}

    /** No report is counted after this. */
    static ObjectNode make(Api api, DatabaseCredentials database) {
        var league = League.found(api);
        var organiser = api.as(league.organiser());
        var fixture = Json.object().put("path", league.path()).put("gameCount", 1);
        var webhook = "{'url': '%s', 'types': ['gameFinished']}".formatted(Receiver.SHARED.url());
        fixture.put(
                "secret",
                organiser.post(league.path() + "/webhooks", webhook).expect(201).at("/secret"));
        fixture.put("code", organiser.post(league.path() + "/members/Eva/codes").at("/code"));

        TestDatabase.execute(database, "alter table game_outbox alter due_at set default '2999-01-01Z'");
        var game = organiser.create("generala", "{'club': '%s', 'players': ['Ana']}".formatted(league.id()));
        fixture.putArray("replies")
                .add(KeptAnswer.make(api, league.organiser(), game + "/roll", "{}"))
                .add(KeptAnswer.make(api, league.organiser(), league.path() + "/members", "{'name': 'Sol'}"))
                .add(KeptAnswer.make(api, null, "/clubs", "{'name': 'Others', 'organiser': 'Eva'}"));
        fixture.put("total", api.get(league.finish(api, game)).at("/players/0/total"));
        TestDatabase.execute(database, "alter table game_outbox alter due_at set default now()");
        return fixture;
    }

    static void tieUp(Api api, DatabaseCredentials database, JsonNode fixture) throws Exception {
        var club = fixture.get("path").asText();
        fixture.get("replies").forEach(reply -> KeptAnswer.repeat(api, reply));
        assertThat(api.post(club + "/tokens", "{'code': %s}".formatted(fixture.get("code")))
                        .at("/name"))
                .isEqualTo("Eva");

        var url = Receiver.SHARED.url() + Api.idOf(club);
        TestDatabase.execute(database, "update club_webhooks set url = '%s'".formatted(url));
        TestDatabase.execute(database, "update game_outbox set due_at = now()");
        var post = await().atMost(Rig.PATIENCE)
                .until(() -> Receiver.SHARED.posts(url), posts -> !posts.isEmpty())
                .get(0);
        new Webhook(fixture.get("secret").asText()).verify(post.body(), post.headers());
        assertThat(api.get(club + "/standings?game=generala").each("/standings", "best"))
                .containsExactly(fixture.get("total").asText());
        assertThat(api.get(club + "/members/Ana/results").each("/results", "turns"))
                .as("the upgrade has judged it")
                .containsExactly("2");
    }
}
