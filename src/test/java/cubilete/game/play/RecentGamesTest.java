package cubilete.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.read.GameQueries;
import cubilete.game.read.RecentGames;
import cubilete.generala.rules.Generala;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.Piece;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecentGamesTest {

    @Inject
    RecentGames recent;

    @Inject
    GameQueries queries;

    @Inject
    GameType<Generala> generala;

    @Inject
    GameType<Oca> oca;

    /** As on a replica that missed the signal of another's move. */
    @Test
    void aStaleGuessNeitherOverwritesNorRefuses() {
        var api = Api.local();
        var game = api.create("generala", "{}");
        var beforeTheThrow =
                queries.load(generala, UUID.fromString(api.get(game).at("/id")));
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
        var stored = queries.load(
                oca,
                UUID.fromString(api.post(game + "/move", "{'dice': [1, 1]}").at("/id")));
        var lost = new Oca(stored.table(), stored.state().board(), Map.of("Sara", new Piece(12, 0)));
        plant(stored.retold(lost, stored.seats()).storedAs(stored.source().replace("\"square\":2", "\"square\":12")));
        assertThat(api.post(game + "/move", "{'dice': [1, 2]}").at("/players/0/position"))
                .isEqualTo("5");
    }

    @Test
    void aGameThatAnotherReplicaHasJustMovedIsNotGuessedAt() {
        var game = queries.load(oca, UUID.fromString(Api.local().post("/oca").at("/id")));
        int version = game.version();
        recent.noteSaved(game.at(version + 2, game.state()), version + 1);
        assertThat(queries.guess(oca, game.id())).isEmpty();
        recent.noteSaved(game.at(version + 3, game.state()), version + 2);
        assertThat(queries.guess(oca, game.id())).isPresent();
        assertThat(queries.guess(oca, game.id())).isEmpty();
    }

    @Test
    void aGuessIsNotTakenForAnotherKindOfGame() {
        var api = Api.local();
        api.post("/generala/" + api.post("/oca").at("/id") + "/roll").refused(404, "game-not-found");
    }

    /** Twice, since only a save that follows this replica's own is guessed at. */
    private void plant(StoredGame<?> game) {
        recent.noteSaved(game, game.version());
        recent.noteSaved(game, game.version());
    }
}
