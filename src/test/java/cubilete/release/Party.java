package cubilete.release;

import static cubilete.testing.RawRequest.get;
import static cubilete.testing.RawRequest.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.ops.NextMove;
import cubilete.ops.Receipts;
import cubilete.platform.json.Json;
import cubilete.testing.RawRequest;
import cubilete.testing.Watch;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Two people who play on through an upgrade. Their requests go to each build in turn, and a repeat to the other. */
final class Party {

    private static final int MOVES = 4;

    private final String kind;
    private final String access;
    private final Receipts receipts;
    private final Map<String, String> tokens = new HashMap<>();
    private final Map<RawRequest, Reply> answered = new LinkedHashMap<>();
    private List<Client> clients;
    private int sent;
    private JsonNode game;

    Party(String kind, String access, Receipts receipts) {
        this.kind = kind;
        this.access = access;
        this.receipts = receipts;
    }

    /** Repeats all that it has ever sent, finishes the game that is under way, and begins its rematch. */
    void play(List<Client> serving) {
        clients = serving;
        answered.keySet().forEach(request -> serving.forEach(client -> repeat(request, client)));
        if (game == null) {
            sitDown();
        }
        sent = 0;
        var watches = serving.stream()
                .map(client -> new Watch(client.replica.url() + path() + "/stream"))
                .toList();
        undo();
        move();
        undo();
        send(path() + "/resign", "{'player': 'Juan'}", "Juan");
        var finished = game;
        var log = get(path() + "/events?limit=1000");
        send(path() + "/rematch", "", "Sara");
        receipts.noteRematch(finished, game);
        var events = Json.toList(next().send(log).expect(200).json().get("events"), event -> event);
        watches.forEach(watch -> assertThat(watch.awaitEnd().events()).isEqualTo(events));
        move();
    }

    private void sitDown() {
        // Nobody wins these in the few moves that are played.
        var rules = kind.equals("oca") ? "{'preset': 'basic', 'dieFaces': 3}" : "{}";
        send(
                "/" + kind,
                "{'players': ['Sara'], 'lobby': true, 'access': '" + access + "', 'rules': " + rules + "}",
                "");
        send(path() + "/players", "{'name': 'Juan'}", "");
        send(path() + "/start", "", "Sara");
        move();
    }

    private void move() {
        for (int i = 0; i < MOVES; i++) {
            var move = NextMove.in(game);
            send(path() + move.route(), move.body(), game.at("/turn/player").asText());
        }
    }

    private void undo() {
        if (access.equals("open")) {
            send(path() + "/undo", "", "");
        }
    }

    private void send(String path, String body, String player) {
        var request =
                post(path, body).as(tokens.get(player)).keyed(UUID.randomUUID().toString());
        var reply = next().send(request);
        assertThat(reply.status()).as("%s: %s", request, reply.text()).isIn(200, 201);
        answered.put(request, reply);
        repeat(request, clients.get(sent % clients.size()));
        tokens.putAll(reply.tokens());
        game = reply.json();
        receipts.note(game);
    }

    private void repeat(RawRequest request, Client client) {
        var first = answered.get(request);
        var again = client.send(request).expect(first.status());
        assertThat(again.text()).as("the repeat of %s", request).isEqualTo(first.text());
        assertThat(again.header("ETag")).isEqualTo(first.header("ETag"));
        assertThat(again.header("Location")).isEqualTo(first.header("Location"));
    }

    private Client next() {
        return clients.get(sent++ % clients.size());
    }

    private String path() {
        return "/" + kind + "/" + game.get("id").asText();
    }
}
