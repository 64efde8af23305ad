package cubilete.contract;

import cubilete.testing.Api;
import java.util.List;
import java.util.Optional;

/** The states that a club and its one game can be in. Sara is its organiser, Juan plays with her, and Luz looks on. */
enum ClubScene implements Scene {
    BEGUN("'players': ['Sara', 'Juan']"),
    INVITING("'invite': ['Juan']"),
    WAITING("'players': ['Sara', 'Juan'], 'lobby': true"),
    THROWN("'players': ['Sara', 'Juan'], 'dicePolicy': 'any', 'seed': 'scene', 'advice': true"),
    FINISHED("'players': ['Sara', 'Juan'], 'dicePolicy': 'any'"),
    JUAN_ERASED("'players': ['Sara', 'Juan', 'Luz']"),
    DELETED("'players': ['Sara', 'Juan']");

    private final String setup;

    ClubScene(String setup) {
        this.setup = setup;
    }

    @Override
    public Staged stage(String kind) {
        var api = Api.local();
        var founded =
                api.post("/clubs", "{'name': 'Los Pérez', 'organiser': 'Sara'}").expect(201);
        var club = founded.header("Location");
        var sara = api.as(founded.at("/member/token"));
        var juan = api.post(club + "/members", "{'name': 'Juan'}").expect(201);
        var luz = api.post(club + "/members", "{'name': 'Luz'}").expect(201);
        var code = sara.post(juan.header("Location") + "/codes").expect(200).at("/code");
        var created = sara.post(
                        "/" + kind, "{'club': '%s', 'order': 'asListed', %s}".formatted(founded.at("/id"), setup))
                .expect(201);
        var game = created.header("Location");
        switch (this) {
            case THROWN -> playARound(sara, club, game, kind);
            case FINISHED -> api.as(juan.at("/token")).post(game + "/resign").expect(200);
            case JUAN_ERASED -> sara.delete(juan.header("Location")).expect(204);
            case DELETED -> sara.delete(club).expect(204);
            default -> {}
        }
        return new Staged(
                created.at("/id"),
                List.of(founded.at("/member/token"), juan.at("/token"), luz.at("/token")),
                Optional.of(new Staged.Club(founded.at("/id"), juan.at("/id"), code, Staged.NO_ID, Staged.NO_ID)));
    }

    /** Sara plays Juan's turn too, so there is something to undo and an event with {@code by}. */
    private static void playARound(Api sara, String club, String game, String kind) {
        if (kind.equals("generala")) {
            sara.post(game + "/score", "{'box': 'fours', 'points': 12}").expect(200);
            sara.post(game + "/score", "{'player': 'Juan', 'box': 'ones', 'points': 2}")
                    .expect(200);
            sara.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}").expect(200);
        } else {
            // The contract's script names her, and a club's game knows only members.
            sara.post(club + "/members", "{'name': 'Ana'}").expect(201);
            sara.post(game + "/move", "{'dice': [4, 2]}").expect(200);
            sara.post(game + "/move", "{'player': 'Juan', 'dice': [1, 2]}").expect(200);
        }
    }
}
