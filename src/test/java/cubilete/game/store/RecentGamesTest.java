package cubilete.game.store;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecentGamesTest {

    @Inject
    RecentGames recent;

    /** As on a replica that missed the signal of another's move. */
    @Test
    void aStaleGuessNeitherOverwritesNorRefuses() {
        var api = Api.local();
        var game = api.create("generala", "{}");
        var beforeTheThrow =
                recent.take(UUID.fromString(api.get(game).at("/id"))).orElseThrow();
        api.post(game + "/roll").expect(200);
        plant(beforeTheThrow);
        assertThat(api.post(game + "/roll").at("/turn/rollsLeft")).isEqualTo("1");
        plant(beforeTheThrow);
        api.post(game + "/score", "{'box': 'ones'}").expect(200);
    }

    /** As after a failover that lost this replica's move, and gave its number and even its time to another. */
    @Test
    void aGuessAtTheRightVersionOfAnotherStateIsNotSaved() {
        var api = Api.local();
        var game = api.create("oca", "{'players': ['Sara'], 'rules': {'preset': 'basic'}}");
        var id = UUID.fromString(api.post(game + "/move", "{'dice': [1, 1]}").at("/id"));
        var lost = recent.take(id).orElseThrow();
        lost.state = lost.state.replace("\"square\":2", "\"square\":12");
        plant(lost);
        assertThat(api.post(game + "/move", "{'dice': [1, 2]}").at("/players/0/position"))
                .isEqualTo("5");
    }

    @Test
    void aGameThatAnotherReplicaHasJustMovedIsNotGuessedAt() {
        var id = UUID.randomUUID();
        saveOneEvent(id, 5);
        assertThat(recent.take(id)).isPresent();
        saveOneEvent(id, 7);
        assertThat(recent.take(id)).isEmpty();
        saveOneEvent(id, 8);
        assertThat(recent.take(id)).isPresent();
        assertThat(recent.take(id)).isEmpty();
    }

    private void saveOneEvent(UUID id, int version) {
        var row = new GameRow();
        row.id = id;
        row.version = version;
        row.state = "{}";
        row.rules = "{}";
        recent.remember(new GameCommit(row, null, List.of("{}"), null, null));
    }

    /** Twice, since only a save that follows this replica's own is guessed at. */
    private void plant(GameRow row) {
        var save = new GameCommit(row, null, List.of(), null, null);
        recent.remember(save);
        recent.remember(save);
    }
}
