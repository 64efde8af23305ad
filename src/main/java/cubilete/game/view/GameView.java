package cubilete.game.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import cubilete.engine.Game;
import cubilete.engine.Places;
import cubilete.engine.Settings;
import cubilete.engine.Status;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.game.codec.TableCodec;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * A game as every caller sees it. Nothing here shows a token, or the seed before the end.
 *
 * @param isPast whether it is an earlier state, in which nothing can be done
 * @param <G> the game
 */
record GameView<G extends Game<G>>(StoredGame<G> game, boolean isPast, boolean showsSeed) {

    static <G extends Game<G>> GameView<G> of(StoredGame<G> game) {
        return new GameView<>(game, false, isFinished(game));
    }

    /** An undo may have reopened the game since, and then its dice are secret again. */
    static <G extends Game<G>> GameView<G> ofPast(StoredGame<G> then, StoredGame<G> now) {
        return new GameView<>(then, true, isFinished(then) && isFinished(now));
    }

    ObjectNode json() {
        var table = game.table();
        var json = Json.object()
                .put("id", game.id().toString())
                .put("game", game.type().name())
                .put("version", game.version())
                .put("status", Words.of(table.status()));
        json.set("actions", Json.texts(actions()));
        json.putArray("winners");
        TableCodec.writeEnding(table, json);
        if (table.hasTurn()) {
            EventCodec.writeTurn(game, json.putObject("turn"));
        }
        players(json);
        json.put("createdAt", game.createdAt().toString());
        TableCodec.write(table.settings(), json);
        json.put("autoStart", table.settings().lobby() == Settings.Lobby.UNTIL_FULL)
                .put("advice", table.settings().advice());
        var tie = game.seats().tie();
        if (tie != null) {
            tie.describe(json);
        }
        json.putRawValue("rules", new RawValue(game.rules()));
        var fairness = json.putObject("fairness").put("commitment", game.seed().commitment());
        if (showsSeed) {
            fairness.put("seed", game.seed().reveal());
        }
        game.type().renderer().describe(game, json);
        return json;
    }

    String text(Language language) {
        var table = game.table();
        var lines = new ArrayList<Message>();
        var tie = game.seats().tie();
        if (tie != null) {
            lines.add(tie.sentence());
        }
        if (!table.invited().isEmpty()) {
            lines.add(Message.of("view.invited", "players", table.invited()));
        }
        if (game.deadline() != null) {
            lines.add(Message.of("view.deadline", "time", game.deadline().truncatedTo(ChronoUnit.SECONDS)));
        }
        if (table.rematchId() != null) {
            lines.add(Message.of("view.rematch", "path", "/" + game.type().name() + "/" + table.rematchId()));
        }
        lines.add(
                isPast
                        ? Message.of("view.past", "version", game.version(), "path", game.path())
                        : Message.of(
                                "view.next", "path", game.path(), "actions", "{" + String.join("|", actions()) + "}"));
        return game.type().renderer().draw(game.state(), language) + "\n" + language.say(Message.lines(lines)) + "\n";
    }

    private List<String> actions() {
        var actions = isPast ? List.<String>of() : game.type().renderer().actions(game.state());
        return game.seats().allowsRematch()
                ? actions
                : actions.stream().filter(action -> !action.equals("rematch")).toList();
    }

    private void players(ObjectNode json) {
        var table = game.table();
        var tie = game.seats().tie();
        var places = Places.of(game.state());
        var players = json.putArray("players");
        var bots = json.putArray("bots");
        for (var player : table.players()) {
            var shown = players.addObject().put("name", player.name()).put("resigned", player.resigned());
            EventCodec.writeBot(player.bot(), shown);
            Json.putText(shown, "member", tie == null ? null : tie.memberOf(player));
            if (player.timeouts() > 0) {
                shown.put("timeouts", player.timeouts());
            }
            if (places.containsKey(player.name())) {
                shown.put("place", places.get(player.name()));
            }
            if (player.bot() != null) {
                bots.add(Words.of(player.bot()));
            }
        }
        json.set("invited", Json.texts(table.invited()));
        if (table.isDeclined()) {
            json.put("declined", true);
        }
        Json.putText(
                json, "anyoneStartsAt", isPast ? null : game.anyoneStartsAt().orElse(null));
        if (table.settings().hasSeats()) {
            table.host().ifPresent(host -> json.put("host", host.name()));
        }
    }

    private static boolean isFinished(StoredGame<?> game) {
        return game.table().status() == Status.FINISHED;
    }
}
