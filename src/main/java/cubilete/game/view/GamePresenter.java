package cubilete.game.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.collect.Lists;
import cubilete.engine.Game;
import cubilete.engine.Script;
import cubilete.engine.Settings;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Language;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Renders what the service gives back.  */
@Singleton
public class GamePresenter {

    /** A game with the longest rules and names, as a row, a state and an answer. */
    public static final long MEMORY_PER_GAME = 64 * 1024;

    private record ShownReply(
            int line, String text, @Nullable String code) {}

    public <G extends Game<G>> Answer show(StoredGame<G> game, Presentation how) {
        return show(GameView.of(game), how);
    }

    public <G extends Game<G>> Answer showPast(StoredGame<G> then, StoredGame<G> now, Presentation how) {
        return show(GameView.ofPast(then, now), how);
    }

    public <G extends Game<G>> Answer show(GameResult<G> result, Presentation how) {
        var body =
                how.isText() ? text(result, how.language()).getBytes(UTF_8) : Json.bytes(json(result, how.language()));
        var location = result.isCreation() ? result.game().path() : null;
        return new Answer(result.game().version(), location, how.isText(), body);
    }

    /** A page of the public list. */
    public <G extends Game<G>> ObjectNode games(Page<StoredGame<G>> page) {
        return page.map(game -> GameView.of(game).json()).json("games");
    }

    public ObjectNode presets(GameType<?> type) {
        var form = type.rules(Settings.CASUAL, false);
        var json = Json.object();
        var presets = json.putArray("presets");
        type.presets().forEach(name -> presets.add(form.read("", Json.object().put("preset", name))));
        return json;
    }

    /** A page of the log. */
    public ObjectNode events(List<String> events, boolean more, EventWording wording) {
        return withEvents(Json.object(), events, wording).put("more", more);
    }

    private static Answer show(GameView<?> view, Presentation how) {
        var body = how.isText() ? view.text(how.language()).getBytes(UTF_8) : Json.bytes(view.json());
        return new Answer(view.game().version(), null, how.isText(), body);
    }

    private static <G extends Game<G>> ObjectNode json(GameResult<G> result, Language language) {
        var json = GameView.of(result.game()).json();
        result.tokens()
                .forEach((name, token) -> json.withObjectProperty("tokens").put(name, token));
        withEvents(
                json.put("message", message(result, language)),
                result.events(),
                new EventWording(result.game(), language));
        if (result.replies() != null) {
            json.putPOJO(
                    "replies",
                    result.replies().stream()
                            .map(reply -> show(reply, language))
                            .toList());
        }
        return json;
    }

    private static <G extends Game<G>> String text(GameResult<G> result, Language language) {
        if (result.replies() != null) {
            return result.replies().stream()
                    .map(reply -> language.say(reply.text()) + "\n")
                    .collect(joining());
        }
        var text = new StringBuilder(message(result, language)).append('\n');
        result.tokens()
                .forEach((name, token) -> text.append(language.say("view.token", "player", name, "token", token))
                        .append('\n'));
        return text.append('\n')
                .append(GameView.of(result.game()).text(language))
                .toString();
    }

    private static <G extends Game<G>> String message(GameResult<G> result, Language language) {
        return language.say(result.game().type().renderer().tell(result.moments()));
    }

    private static ShownReply show(Script.Reply reply, Language language) {
        var code = reply.code();
        return new ShownReply(reply.line(), language.say(reply.text()), code == null ? null : code.word());
    }

    private static ObjectNode withEvents(ObjectNode json, List<String> events, EventWording wording) {
        // Each is worded as it is written, so that a long answer is not held twice.
        return json.putPOJO("events", Lists.transform(events, event -> new RawValue(wording.of(event))));
    }
}
