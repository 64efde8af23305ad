package cubilete.contract;

import cubilete.club.Family;
import cubilete.testing.Api;
import java.util.Optional;
import java.util.stream.Stream;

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
        var club = new Family(Api.local(), "{}", "Juan", "Luz");
        var sara = club.as("Sara");
        var code = sara.post(club.member("Juan") + "/codes").expect(200).at("/code");
        sara.post(
                        club.path + "/results",
                        "{'results': [{'id': 'sent', 'playedAt': '2024-03-05', 'players': [{'name': 'Luz', 'total': 99}]}]}")
                .expect(200);
        var created = club.ask("Sara", kind, setup).expect(201);
        var game = created.header("Location");
        switch (this) {
            case THROWN -> playARound(club, game, kind);
            case FINISHED -> club.as("Juan").post(game + "/resign").expect(200);
            case JUAN_ERASED -> sara.delete(club.member("Juan")).expect(204);
            case DELETED -> sara.delete(club.path).expect(204);
            default -> {}
        }
        return new Staged(
                created.at("/id"),
                Stream.of("Sara", "Juan", "Luz").map(club.tokens::get).toList(),
                Optional.of(new Staged.Club(club.id, club.ids.get("Juan"), code, Staged.NO_ID, Staged.NO_ID)));
    }

    /** Sara plays Juan's turn too, so there is something to undo and an event with {@code by}. */
    private static void playARound(Family club, String game, String kind) {
        var sara = club.as("Sara");
        if (kind.equals("generala")) {
            sara.post(game + "/score", "{'box': 'fours', 'points': 12}").expect(200);
            sara.post(game + "/score", "{'player': 'Juan', 'box': 'ones', 'points': 2}")
                    .expect(200);
            sara.post(game + "/roll", "{'dice': [3, 6, 3, 3, 6]}").expect(200);
        } else {
            // The contract's script names her, and a club's game knows only members.
            club.add("Ana");
            sara.post(game + "/move", "{'dice': [4, 2]}").expect(200);
            sara.post(game + "/move", "{'player': 'Juan', 'dice': [1, 2]}").expect(200);
        }
    }
}
