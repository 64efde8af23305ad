package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.StoredGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** All that the service has acknowledged. */
public final class Receipts {

    /** The events of each game, by its path, as answers told them. */
    private final Map<String, List<JsonNode>> events = new ConcurrentHashMap<>();

    /** The rematch of each game that has one. No answer holds the event that says so. */
    private final Map<String, String> rematches = new ConcurrentHashMap<>();

    /** The ids of the tournaments that were seen to finish. */
    final List<String> tournaments = new CopyOnWriteArrayList<>();

    public void note(JsonNode answer) {
        note(path(answer), answer);
    }

    void note(String game, JsonNode answer) {
        var log = events.computeIfAbsent(game, path -> new ArrayList<>());
        answer.get("events").forEach(log::add);
    }

    public void noteRematch(JsonNode game, JsonNode rematch) {
        rematches.put(path(game), rematch.get("id").asText());
    }

    void noteTournament(JsonNode tournament) {
        tournaments.add(tournament.get("id").asText());
    }

    /** Checks that the database holds just this, with nothing lost or doubled. Returns the events by the game's path. */
    public Map<String, List<JsonNode>> audit(DatabaseCredentials database) {
        var stored = StoredGames.audit(database);
        assertThat(stored.keySet()).isEqualTo(events.keySet());
        stored.forEach((game, log) -> {
            var told = new ArrayList<>(events.get(game));
            if (rematches.containsKey(game)) {
                var last = log.get(log.size() - 1);
                assertThat(last.path("rematchId").asText()).isEqualTo(rematches.get(game));
                told.add(last);
            }
            assertThat(log).as(game).isEqualTo(told);
        });
        return stored;
    }

    private static String path(JsonNode game) {
        return "/" + game.get("game").asText() + "/" + game.get("id").asText();
    }
}
