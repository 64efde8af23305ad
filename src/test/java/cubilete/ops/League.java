package cubilete.ops;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.testing.Api;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A club whose games are short, so that many finish while something is broken.
 *
 * @param tokens by the member's name
 */
public record League(String id, Map<String, String> tokens) {

    /** The first is the organiser. */
    public static final List<String> MEMBERS = List.of("Ana", "Juan", "Eva", "Luis");

    public static League found(Api api) {
        var club = api.post("/clubs", """
                {'name': 'League', 'organiser': 'Ana', 'rules': {
                    'generala': {'rounds': 2, 'servedGeneralaWins': false},
                    'oca': {'preset': 'classic', 'lastSquare': 20, 'exactFinish': false}}}""").expect(201);
        var tokens = new HashMap<>(Map.of(MEMBERS.get(0), club.at("/member/token")));
        for (var name : MEMBERS.subList(1, MEMBERS.size())) {
            var member = api.post(club.header("Location") + "/members", "{'name': '" + name + "'}");
            tokens.put(name, member.expect(201).at("/token"));
        }
        return new League(club.at("/id"), Map.copyOf(tokens));
    }

    public String path() {
        return "/clubs/" + id;
    }

    public String organiser() {
        return tokens.get(MEMBERS.get(0));
    }

    /** The token of the member whom a game waits for; null if it is no club's. */
    public String awaitedIn(JsonNode game) {
        var name = game.get("status").asText().equals("waiting") ? "/invited/0" : "/turn/player";
        return game.has("clubName") ? tokens.get(game.at(name).asText()) : null;
    }

    /** Plays one of its games to the end, and returns that path. */
    public String finish(Api api, String path) {
        var game = api.get(path).json();
        while (!game.get("status").asText().equals("finished")) {
            var move = NextMove.in(game);
            game = api.as(awaitedIn(game))
                    .post(path + move.route(), move.body())
                    .expect(200)
                    .json();
        }
        return path;
    }
}
