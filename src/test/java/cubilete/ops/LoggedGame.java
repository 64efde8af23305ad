package cubilete.ops;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game between members, with no undo, clock or resignation. */
record LoggedGame(String kind, String id, List<JsonNode> log) {
    Stream<JsonNode> all(String type) {
        return log.stream().filter(event -> event.get("type").asText().equals(type));
    }

    List<String> named(String type) {
        return all(type).map(event -> event.get("player").asText()).toList();
    }

    /** In the order of play, once there is one. */
    List<String> players() {
        return all("started")
                .findAny()
                .map(event -> Json.toTexts(event.get("order")))
                .orElse(named("joined"));
    }

    List<String> invited() {
        return named("invited").stream()
                .filter(name -> !named("joined").contains(name))
                .toList();
    }

    String status() {
        if (all("finished").findAny().isPresent()) {
            return "finished";
        }
        return all("started").findAny().isPresent() ? "playing" : "waiting";
    }

    boolean isFinished() {
        return status().equals("finished");
    }

    String toPlay() {
        return log.get(log.size() - 1).at("/next/player").asText();
    }

    List<String> winners() {
        return all("finished")
                .flatMap(event -> Json.toTexts(event.get("winners")).stream())
                .toList();
    }

    int total(String player) {
        return all("scored")
                .filter(event -> event.get("player").asText().equals(player))
                .mapToInt(event -> event.get("points").asInt())
                .sum();
    }

    List<String> news() {
        var news = new ArrayList<String>();
        boolean turnIsNew = false;
        for (var event : log) {
            var type = event.get("type").asText();
            switch (type) {
                case "created" -> news.add("gameCreated");
                case "invited" -> news.add("invited " + event.get("player").asText());
                case "started" -> news.add("gameStarted");
                case "finished" -> news.add("gameFinished " + event.get("winners"));
                default -> {}
            }
            turnIsNew |= type.equals("started")
                    || type.equals("scored")
                    || (kind.equals("oca")
                            && type.equals("rolled")
                            && !event.path("rollAgain").asBoolean());
            if (turnIsNew && event.has("next")) {
                news.add("turnStarted " + event.at("/next/player").asText());
                turnIsNew = false;
            }
        }
        return news;
    }
}
