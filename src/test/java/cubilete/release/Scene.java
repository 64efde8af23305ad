package cubilete.release;

import static cubilete.testing.Api.idOf;
import static cubilete.testing.RawRequest.post;

import cubilete.testing.RawRequest;
import java.util.ArrayList;
import java.util.List;

/** The states that a game can be in, brought about in both builds. */
enum Scene {
    SEATED_WAITING,
    SEATED_PLAYING,
    SEATED_FINISHED,
    OPEN_PLAYING,
    DELETED;

    /** Each guest joins with this key: the first with no token, the next with the guest's, the last with the host's. */
    static final String USED_KEY = "a key that has been used";

    /** Sara is the host and in turn, and Juan is a guest. An open game has no tokens. */
    record Staged(String path, String host, String guest) {

        String id() {
            return idOf(path);
        }

        List<String> tokens() {
            return host == null ? List.of() : List.of(host, guest);
        }
    }

    Staged stage(Twins twins, String kind) {
        var setup = "{'players': ['Sara'], 'lobby': true, 'order': 'asListed', 'seed': 'demo', 'dicePolicy': 'any',"
                + " 'access': '" + (this == OPEN_PLAYING ? "open" : "seats") + "'}";
        var created = twins.send(post("/" + kind, setup)).expect(201);
        var game = created.header("Location");
        var host = created.tokens().get("Sara");
        var guest = twins.send(join(game, "Juan")).expect(200).tokens().get("Juan");
        var steps = new ArrayList<RawRequest>();
        if (this == OPEN_PLAYING) {
            steps.add(post(game + "/start", ""));
            steps.add(post(game + (kind.equals("oca") ? "/move" : "/roll"), ""));
        } else if (this == DELETED) {
            steps.add(RawRequest.of("DELETE", game, "").as(host));
        } else {
            steps.addAll(List.of(join(game, "Ana").as(guest), join(game, "Eva").as(host)));
        }
        if (this == SEATED_FINISHED) {
            steps.add(post(game + "/resign", "{'player': 'Ana'}").as(host));
            steps.add(post(game + "/resign", "{'player': 'Eva'}").as(host));
        }
        if (this == SEATED_PLAYING || this == SEATED_FINISHED) {
            steps.add(post(game + "/start", "").as(host));
        }
        if (this == SEATED_FINISHED) {
            steps.add(post(game + "/resign", "").as(guest));
        }
        steps.forEach(step -> twins.send(step).expect(this == DELETED ? 204 : 200));
        return new Staged(game, host, guest);
    }

    private static RawRequest join(String game, String name) {
        return post(game + "/players", "{'name': '" + name + "'}").keyed(USED_KEY);
    }
}
