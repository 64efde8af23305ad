package cubilete.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.game.GameCodec;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.TableCodec;
import cubilete.game.store.EventRow;
import cubilete.generala.StoredGenerala;
import cubilete.oca.StoredOca;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a database with no service in between. */
public final class StoredGames {

    private static final String GAMES = """
            select json_build_object('id', id, 'kind', kind, 'version', version, 'rules', rules, 'state', state::json,
                'events', (select json_agg(e order by seq) from events e where game_id = id))
            from games""";
    private static final String STRAYS = """
            select game_id from events except select id from games""";

    private StoredGames() {}

    /** Checks that every game equals the replay of its events, and returns the events by the game's path. */
    public static Map<String, List<JsonNode>> audit(DatabaseCredentials database) {
        assertThat(TestDatabase.execute(database, STRAYS)).as("rows of no game").isEmpty();
        var logs = new HashMap<String, List<JsonNode>>();
        for (var row : TestDatabase.execute(database, GAMES)) {
            var game = Json.parse(row);
            var kind = game.get("kind").asText();
            if (kind.equals("oca")) {
                replay(game, StoredOca.CODEC);
            } else {
                replay(game, StoredGenerala.CODEC);
            }
            logs.put(
                    "/" + kind + "/" + game.get("id").asText(),
                    Json.toList(
                            game.get("events"),
                            event -> Json.parse(event.get("body").asText())));
        }
        return logs;
    }

    private static <G extends Game<G>> void replay(JsonNode game, GameCodec<G> format) {
        var state = game.get("state");
        var entries = Json.toList(game.get("events"), event -> entry(event, format));
        var stored = format.read(TableCodec.read(state), game.get("rules").asText(), state);
        assertThat(entries.stream().map(Entry::seq).toList())
                .isEqualTo(IntStream.rangeClosed(1, game.get("version").asInt())
                        .boxed()
                        .toList());
        assertThat(new History(entries).replay(stored)).isEqualTo(stored);
    }

    private static Entry entry(JsonNode event, GameCodec<?> format) {
        var row = new EventRow(
                event.get("seq").asInt(),
                event.get("request").asInt(),
                event.get("body").asText());
        return EventCodec.read(row, format);
    }
}
