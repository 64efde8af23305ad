package cubilete.game.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.platform.json.Json;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The next game of one that has no owner. */
final class Rematches {

    private Rematches() {}

    /** Everyone plays, as they came before. With an {@code asker}, that one comes first and the other people are invited. */
    static NewGame of(StoredGame<?> game, @Nullable String asker) {
        var table = game.table();
        var arrivals = table.players().stream()
                .sorted(Comparator.comparingInt(player -> player.name().equals(asker) ? 0 : player.arrival()))
                .<Command>map(player ->
                        asker == null || !player.isPerson() || player.name().equals(asker)
                                ? new Command.Rejoin(player.name(), player.bot())
                                : new Command.Invite(player.name()))
                .toList();
        return new NewGame(
                asker == null ? table.settings() : table.settings().byInvitation(),
                (ObjectNode) Json.parse(game.rules()),
                Seed.random(),
                arrivals);
    }
}
