package cubilete.game.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Game;
import cubilete.game.GameType;
import cubilete.game.StoredGame;
import cubilete.game.codec.EventCodec;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import java.util.function.UnaryOperator;

/** Tells a game's stored events in one language. The log has them in English. */
public final class EventWording {

    private final UnaryOperator<String> reword;

    public <G extends Game<G>> EventWording(StoredGame<G> game, Language language) {

        // A stream keeps this for as long as it lasts, so it holds no more than the rules.
        reword = language == Language.ENGLISH
                ? UnaryOperator.identity()
                : rewording(game.type(), game.state().unplayed(), language);
    }

    public String of(String event) {
        return reword.apply(event);
    }

    private static <G extends Game<G>> UnaryOperator<String> rewording(GameType<G> type, G rules, Language language) {
        return stored -> {
            var json = (ObjectNode) Json.parse(stored);
            var message = type.renderer().tell(EventCodec.read(json, type.codec()), rules);
            return Json.write(json.put("message", language.say(message)));
        };
    }
}
