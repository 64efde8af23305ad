package cubilete.contract;

import static org.awaitility.Awaitility.await;

import cubilete.testing.Api;
import cubilete.testing.Receiver;
import java.time.Duration;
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
        var api = Api.local();
        var founded =
                api.post("/clubs", "{'name': 'Los Pérez', 'organiser': 'Sara'}").expect(201);
        var club = founded.header("Location");
        var sara = api.as(founded.at("/member/token"));
        var juan = api.post(club + "/members", "{'name': 'Juan'}").expect(201);
        var code = sara.post(juan.header("Location") + "/codes").expect(200).at("/code");
        var webhook =
                sara.post(club + "/webhooks", "{'url': '" + RECEIVER + "'}").expect(201);
        var created = sara.post(club + "/tournaments", "{'name': 'Cup', 'game': '%s', %s}".formatted(kind, setup))
                .expect(201);
        var tournament = created.header("Location");
        var table = this == EMPTY || this == ENTERED
                ? Staged.NO_ID
                : sara.post(tournament + "/next").expect(200).at("/schedule/0/tables/0/gameId");
        switch (this) {
            case BETWEEN_ROUNDS, AT_THE_FINAL, FINISHED -> {
                api.as(juan.at("/token"))
                        .post("/" + kind + "/" + table + "/resign")
                        .expect(200);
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
                List.of(founded.at("/member/token"), juan.at("/token")),
                Optional.of(new Staged.Club(
                        founded.at("/id"), juan.at("/id"), code, created.at("/id"), webhook.at("/id"))));
    }

    private static void awaitStatus(String tournament, String table, String status) {
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> Api.local().get(tournament).at(table + "/status").equals(status));
    }
}
