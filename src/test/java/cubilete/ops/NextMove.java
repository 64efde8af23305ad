package cubilete.ops;

import com.fasterxml.jackson.databind.JsonNode;

/** A legal move in a game of either kind that is being played, or the taking of a seat in a club's game that waits. */
public record NextMove(String route, String body) {

    public static NextMove in(JsonNode game) {
        if (game.get("status").asText().equals("waiting")) {
            return new NextMove("/players", "{}");
        } else if (game.get("game").asText().equals("oca")) {
            return new NextMove("/move", "{}");
        }
        return game.at("/turn/rollsLeft").asInt() > 1
                ? new NextMove("/roll", "{}")
                : new NextMove("/score", "{\"box\": " + game.at("/turn/options/0/box") + "}");
    }
}
