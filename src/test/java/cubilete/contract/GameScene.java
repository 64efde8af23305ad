package cubilete.contract;

import cubilete.platform.json.Json;
import cubilete.testing.Api;

/** The states that a game outside a club can be in. Each is seeded, so the same requests meet the same dice. */
enum GameScene implements Scene {
    EMPTY("'lobby': true"),
    WAITING("'lobby': true, 'players': ['Sara', 'Juan']"),
    BEGUN("'players': ['Sara', 'Juan']"),
    THROWN("'players': ['Sara', 'Juan'], 'bots': ['easy']"),
    SCORED("'players': ['Sara']"),
    SEATED_WAITING("'public': true, 'players': ['Sara']"),
    SEATED_BEGUN("'access': 'seats', 'dicePolicy': 'any', 'players': ['Sara', 'Juan']"),
    FINISHED("'players': ['Sara', 'Juan']"),
    SEATED_FINISHED("'access': 'seats', 'dicePolicy': 'any', 'players': ['Sara', 'Juan']"),
    REMATCHED("'players': ['Sara', 'Juan']"),
    DELETED("'players': ['Sara']");

    private final String setup;

    GameScene(String setup) {
        this.setup = setup;
    }

    @Override
    public Staged stage(String kind) {
        var api = Api.local();
        // A public game takes no seed, and throws nothing while it waits.
        var seed = this == SEATED_WAITING ? "" : "'seed': 'scene', ";
        var created = api.post("/" + kind, "{'order': 'asListed', " + seed + setup + "}")
                .expect(201);
        var game = created.header("Location");
        if (this == THROWN && kind.equals("generala")) {
            api.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}").expect(200);
        } else if (this == THROWN) {
            api.post(game + "/move", "{'dice': [4, 2]}").expect(200);
        }
        if (this == SCORED && kind.equals("generala")) {
            api.post(game + "/score", "{'box': 'fours', 'points': 12}").expect(200);
        }
        if (this == SEATED_FINISHED) {
            api.as(created.at("/tokens/Juan")).post(game + "/resign").expect(200);
        }
        if (this == FINISHED || this == REMATCHED) {
            api.post(game + "/resign", "{'player': 'Juan'}").expect(200);
        }
        if (this == REMATCHED) {
            api.post(game + "/rematch").expect(201);
        }
        if (this == DELETED) {
            api.delete(game).expect(204);
        }
        return new Staged(created.at("/id"), Json.toTexts(created.json().path("tokens")));
    }
}
