package cubilete.contract;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.Jobs;
import cubilete.testing.Receiver;
import java.util.List;
import java.util.Optional;

/** The states of a tournament, in a club that has a webhook too. Sara organises it, and the game is its first table. */
enum TournamentScene implements Scene {
    EMPTY("'players': []"),
    ENTERED("'players': ['Sara', 'Juan']"),
    PLAYING("'players': ['Sara', 'Juan'], 'dicePolicy': 'any'"),
    BETWEEN_ROUNDS("'players': ['Sara', 'Juan']"),
    AT_THE_FINAL("'players': ['Sara', 'Juan'], 'rounds': 1, 'finalists': 2, 'autoNext': true"),
    FINISHED("'players': ['Sara', 'Juan'], 'rounds': 1"),
    DELETED("'players': ['Sara', 'Juan']");

    static final String RECEIVER = Receiver.SHARED.url() + "contract";

    private final String setup;

    TournamentScene(String setup) {
        this.setup = setup;
    }

    @Override
    public Staged stage(String kind) {
        var club = new Family(Api.local(), "{}", "Juan");
        var sara = club.as("Sara");
        var code = sara.post(club.member("Juan") + "/codes").expect(200).at("/code");
        var webhook = sara.post(club.path + "/webhooks", "{'url': '" + RECEIVER + "'}")
                .expect(201);
        var created = sara.post(club.path + "/tournaments", "{'name': 'Cup', 'game': '%s', %s}".formatted(kind, setup))
                .expect(201);
        var tournament = created.header("Location");
        var table = this == EMPTY || this == ENTERED
                ? Staged.NO_ID
                : sara.post(tournament + "/next").expect(200).at("/schedule/0/tables/0/gameId");
        switch (this) {
            case BETWEEN_ROUNDS, AT_THE_FINAL, FINISHED -> {
                club.as("Juan").post("/" + kind + "/" + table + "/resign").expect(200);
                awaitStatus(tournament, "/schedule/0/tables/0", "finished");
            }
            case DELETED -> {
                sara.delete(tournament).expect(204);
                sara.delete(webhook.header("Location")).expect(204);
            }
            default -> {}
        }
        if (this == AT_THE_FINAL) {
            awaitStatus(tournament, "/schedule/1/tables/0", "playing");
        }
        return new Staged(
                table,
                List.of(club.tokens.get("Sara"), club.tokens.get("Juan")),
                Optional.of(
                        new Staged.Club(club.id, club.ids.get("Juan"), code, created.at("/id"), webhook.at("/id"))));
    }

    private static void awaitStatus(String tournament, String table, String status) {
        Jobs.waitUntil(() -> Api.local().get(tournament).at(table + "/status").equals(status));
    }
}
