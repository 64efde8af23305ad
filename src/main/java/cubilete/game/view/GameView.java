package cubilete.game.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.TableCodec;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;

/** A game as every caller sees it. Nothing here shows a token, or the seed before the end. */
final class GameView {

    private GameView() {}

    static <G extends Game<G>> ObjectNode json(StoredGame<G> game) {
        var table = game.table();
        var json = Json.object()
                .put("id", game.id().toString())
                .put("game", game.type().name())
                .put("version", game.version())
                .put("status", Words.of(table.status()));
        json.set("actions", Json.texts(game.type().renderer().actions(game.state())));
        json.putArray("winners");
        TableCodec.writeEnding(table, json);
        if (table.isPlaying()) {
            var turn = json.putObject("turn").put("player", table.current().name());
            if (game.deadline() != null) {
                turn.put("deadline", game.deadline().toString());
            }
        }
        players(table, json);
        json.put("createdAt", game.createdAt().toString());
        TableCodec.write(table.settings(), json);
        json.putRawValue("rules", new RawValue(game.rules()));
        var fairness = json.putObject("fairness").put("commitment", game.seed().commitment());
        if (table.status() == Status.FINISHED) {
            fairness.put("seed", game.seed().reveal());
        }
        game.type().renderer().describe(game, json);
        return json;
    }

    static <G extends Game<G>> String text(StoredGame<G> game, Language language) {
        var renderer = game.type().renderer();
        var lines = new ArrayList<Message>();
        if (game.deadline() != null) {
            lines.add(Message.of("view.deadline", "time", game.deadline().truncatedTo(ChronoUnit.SECONDS)));
        }
        if (game.table().rematchId() != null) {
            lines.add(Message.of(
                    "view.rematch",
                    "path",
                    "/" + game.type().name() + "/" + game.table().rematchId()));
        }
        var actions = "{" + String.join("|", renderer.actions(game.state())) + "}";
        lines.add(Message.of("view.next", "path", game.path(), "actions", actions));
        return renderer.draw(game.state(), language) + "\n" + language.say(Message.lines(lines)) + "\n";
    }

    private static void players(Table table, ObjectNode json) {
        var players = json.putArray("players");
        var bots = json.putArray("bots");
        for (var player : table.players()) {
            EventCodec.writeBot(
                    player.bot(), players.addObject().put("name", player.name()).put("resigned", player.resigned()));
            if (player.bot() != null) {
                bots.add(Words.of(player.bot()));
            }
        }
        if (table.settings().hasSeats()) {
            table.host().ifPresent(host -> json.put("host", host.name()));
        }
    }
}
