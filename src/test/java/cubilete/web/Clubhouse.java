package cubilete.web;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import java.util.HashMap;
import java.util.Map;

/** A club made through the API, which Sara organises. Its games of Generala have one round. */
final class Clubhouse {

    final String id;
    final String path;

    private final Stage stage;
    private final String name;
    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, String> tokens = new HashMap<>();

    Clubhouse(Stage stage, String name, String... others) {
        this.stage = stage;
        this.name = name;
        var club = stage.api()
                .post(
                        "/clubs",
                        "{'name': '%s', 'organiser': 'Sara', 'rules': {'generala': {'rounds': 1}}}".formatted(name))
                .expect(201);
        id = club.at("/id");
        path = "/clubs/" + id;
        ids.put("Sara", club.at("/member/id"));
        tokens.put("Sara", club.at("/member/token"));
        for (var other : others) {
            var member = stage.api()
                    .post(path + "/members", "{'name': '%s'}".formatted(other))
                    .expect(201);
            ids.put(other, member.at("/id"));
            tokens.put(other, member.at("/token"));
        }
    }

    Api as(String member) {
        return stage.api().as(tokens.get(member));
    }

    String tokenOf(String member) {
        return tokens.get(member);
    }

    String pathOf(String member) {
        return path + "/members/" + ids.get(member);
    }

    /** A member on the club's page. */
    Visitor visitor(String member) {
        return visitor(member, "en-GB");
    }

    Visitor visitor(String member, String locale) {
        var visitor = stage.visitor(locale);
        signIn(visitor, member);
        visitor.page.navigate("/#" + path);
        return visitor;
    }

    /** Gives a browser a member's token, as if it had joined. No request of that browser's may show it in a URL. */
    void signIn(Visitor visitor, String member) {
        var who = Map.of("id", ids.get(member), "name", member, "organiser", member.equals("Sara"));
        visitor.page.evaluate(
                "club => localStorage['cubilete.clubs'] = JSON.stringify([...JSON.parse(localStorage['cubilete.clubs'] ?? '[]'), club])",
                Map.of("id", id, "name", name, "member", who, "token", tokens.get(member)));
        visitor.keepsOutOfUrls(tokens.get(member));
    }

    /** Creates a game with those further fields, played in the order listed, and returns its path. */
    String create(String member, String kind, String fields) {
        return as(member).create(kind, "{'club': '%s', 'order': 'asListed', %s}".formatted(id, fields));
    }

    /** A game of Generala that has started, in that order of play. */
    String start(String first, String second) {
        return create("Sara", "generala", "'players': ['%s', '%s']".formatted(first, second));
    }

    /** Throws once, and writes the first box on offer. */
    void playTurn(String game, String member) {
        var box = as(member).post(game + "/roll").expect(200).at("/turn/options/0/box");
        as(member).post(game + "/score", "{'box': '%s'}".formatted(box)).expect(200);
    }

    /** A finished game on the organiser's scorepad, in which each has that many sixes. */
    void record(String first, int sixes, String second, int others) {
        var game = create("Sara", "generala", "'players': ['%s', '%s'], 'dicePolicy': 'any'".formatted(first, second));
        var score = "{'player': '%s', 'box': 'sixes', 'points': %d}";
        as("Sara").post(game + "/score", score.formatted(first, 6 * sixes)).expect(200);
        as("Sara").post(game + "/score", score.formatted(second, 6 * others)).expect(200);
    }

    /** A code for a member, from the organiser. */
    Exchange code(String member, boolean revoke) {
        return as("Sara")
                .post(pathOf(member) + "/codes", "{'revoke': %s}".formatted(revoke))
                .expect(200);
    }
}
