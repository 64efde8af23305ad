package cubilete.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.contract.RandomRequests;
import cubilete.testing.RawRequest;
import java.util.List;

/** Sends random requests, made from the release's contract, to every operation. */
final class ContractRequests {

    private static final int IN_EACH_SCENE = 6 * Integer.getInteger("fuzz.rounds", 1);

    private final Twins twins;

    ContractRequests(Twins twins) {
        this.twins = twins;
    }

    void send() {
        for (var requests : RandomRequests.toEachOperation()) {
            for (var scene : Scene.values()) {
                if (requests.path().contains("{id}")) {
                    sendToGame(requests, scene);
                } else {
                    for (int i = 0; i < IN_EACH_SCENE; i++) {
                        sendWithoutGame(requests.next("", List.of()));
                    }
                }
            }
        }
    }

    private void sendToGame(RandomRequests requests, Scene scene) {
        var game = scene.stage(twins, requests.kind());
        for (int i = 0; i < IN_EACH_SCENE; i++) {
            var request = requests.next(game.id(), game.tokens());
            if (requests.path().endsWith("/stream")) {
                twins.exchange(request, ContractRequests::glance, Reply::tree);
            } else if (twins.send(request).status() < 300 && !request.method().equals("GET")) {
                game = scene.stage(twins, requests.kind());
            }
        }
    }

    /** Creations and simulations are left to chance, unless a seed can be slipped in. */
    private void sendWithoutGame(RawRequest request) {
        if (!request.method().equals("POST") || request.path().matches(".*/(odds|advice)")) {
            twins.send(request);
        } else if (request.body().startsWith("{\"") && !request.body().contains("seed")) {
            twins.send(request.withBody("{\"seed\":\"demo\"," + request.body().substring(1), UTF_8));
        } else {
            twins.sendUnseeded(request);
        }
    }

    private static Reply glance(Client client, RawRequest request) {
        var reply = client.open(request);
        client.hangUp();
        return reply;
    }
}
