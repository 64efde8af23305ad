package cubilete.game.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.generala.HouseRulesJson;
import cubilete.generala.rules.Box;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Watch;
import cubilete.text.Language;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SpanishTest {

    private static final String ES = "?lang=es";

    private static List<String> messages(List<JsonNode> events) {
        return events.stream().map(event -> event.get("message").asText()).toList();
    }

    @Test
    void aGamePlayedInEnglishIsToldInSpanishWithTheSameValues() {
        var api = Api.local();
        var game = api.create("oca", "{'players': ['Sara'], 'rules': {'preset': 'spanish'}}");
        api.post(game + "/move", "{'dice': [5]}").expect(200);
        var spanish = Json.toList(api.get(game + "/events" + ES).json().get("events"), event -> event);
        assertThat(messages(spanish))
                .containsExactly(
                        "Se crea la partida",
                        "Sara se suma a la partida",
                        "Empieza la partida. Orden de juego: Sara",
                        "Sara saca 5",
                        "Sara avanza desde la salida hasta la Oca",
                        "Sara salta a la casilla 9: de oca a oca y tiro porque me toca");
        assertThat(spanish.stream().map(event -> ((ObjectNode) event).without("message")))
                .isEqualTo(api.events(game).stream()
                        .map(event -> ((ObjectNode) event).without("message"))
                        .toList());
    }

    @Test
    void aMoveInSpanishLeavesTheLogAndOtherWatchersInEnglish() {
        var api = Api.local();
        var game = api.create("generala", "{'players': ['Sara']}");
        var stream = api.url() + game + "/stream?after=3";
        try (var english = new Watch(stream);
                var spanish = new Watch(stream + "&lang=es")) {
            var answer = api.post(game + "/score" + ES, "{'box': 'poker', 'points': 45}")
                    .expect(200);
            assertThat(List.of(answer.at("/message"), answer.at("/events/0/message")))
                    .containsOnly("Sara anota 45 en póker, con juego servido");
            assertThat(answer.at("/events/0/box")).isEqualTo("poker");
            assertThat(messages(spanish.awaitEvents(1).events()))
                    .containsExactly("Sara anota 45 en póker, con juego servido");
            assertThat(messages(english.awaitEvents(1).events())).containsExactly("Sara writes 45 in poker, served");
        }
    }

    @Test
    void refusalsTextAndRepliesFollowLangAndNotTheHeader() {
        var api = Api.local();
        var game = api.create("generala", "{'players': ['Sara']}");
        api.post(game + "/score" + ES, "{'box': 'ones'}").refused(409, "roll-first", "Primero tira los dados");
        api.with("Accept-Language", "es")
                .post(game + "/score", "{'box': 'ones'}")
                .refused(409, "roll-first", "Throw the dice first");
        api.get("/oca/nothing" + ES).refused(404, "game-not-found", "no existe");
        assertThat(api.inText().get(game + ES).text())
                .contains("ronda 1 de 11", "quedan 3 tiros", "cuatros", "x tachada");
        var script = "agregar jugador Ana\nmove Ana 4, 2\nmover Luz".getBytes(UTF_8);
        assertThat(api.send("POST", api.create("oca", "{}") + "/commands" + ES, "text/plain", script)
                        .text()
                        .lines())
                .containsExactly(
                        "jugadores: Ana",
                        "Ana saca 4, 2. Ana avanza desde la salida hasta el Puente. Ana salta a la casilla 12",
                        "Luz: jugador desconocido");
    }

    @Test
    void aBoxIsKnownByTheNameThatSpanishGivesIt() {
        for (var box : Box.values()) {
            assertThat(HouseRulesJson.BOX.read("box", Json.object().textNode(Language.SPANISH.say(box.label()))))
                    .isEqualTo(box);
        }
    }
}
