package cubilete.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.ops.Crowd;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.RawRequest;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Both builds serve one database in turn, under load. It runs only when named, as in {@code .ci/checks/release}. */
class UpgradeFromRelease {

    private final DatabaseCredentials database = TestDatabase.create();
    private final Map<Build, Client> serving = new EnumMap<>(Build.class);
    private final List<Party> parties = new ArrayList<>();
    private final List<Integer> ports;
    private final Crowd crowd;

    UpgradeFromRelease() throws IOException {
        ports = List.of(Replica.freePort(), Replica.freePort());
        crowd = new Crowd(ports);
    }

    @Test
    void nothingIsLostOrDoubledOnTheWayUpOrBack() throws Exception {
        start(Build.RELEASE);
        play();
        start(Build.PRESENT);
        play();
        hideLaterFormats();
        stop(Build.RELEASE);
        play();
        start(Build.RELEASE);
        stop(Build.PRESENT);
        play();
        crowd.finish();
        stop(Build.RELEASE);

        var stored = crowd.receipts.audit(database);
        System.out.printf("%d games; the crowd's answers from each build: %s%n", stored.size(), crowd.answers());
    }

    @AfterEach
    void stopEverything() {
        crowd.close();
        serving.values().forEach(Client::close);
    }

    private void start(Build build) {
        var port = ports.get(build.ordinal()).toString();
        serving.put(build, build.launch(database, Map.of("QUARKUS_HTTP_PORT", port)));
        serving.get(build).replica.awaitReady();
    }

    private void stop(Build build) {
        var client = serving.remove(build);
        client.close();
        assertThat(client.replica.log()).doesNotContain("ERROR");
    }

    /** The release leaves alone a game that it would misread, and its public list goes on working. */
    private void hideLaterFormats() {
        var release = serving.get(Build.RELEASE);
        var present = serving.get(Build.PRESENT);
        var created = present.send(
                        RawRequest.post("/oca", "{'players': ['Sara'], 'public': true, 'rules': {'lastSquare': 30}}"))
                .expect(201);
        var id = created.json().get("id").asText();
        release.send(RawRequest.post("/oca/" + id + "/players", "{'name': 'Juan'}"))
                .expect(503);
        assertThat(release.send(RawRequest.get("/oca")).expect(200).text()).doesNotContain(id);
        assertThat(present.send(RawRequest.get("/oca")).expect(200).text()).contains(id);
        present.send(RawRequest.of("DELETE", "/oca/" + id, "")
                        .as(created.tokens().get("Sara")))
                .expect(204);
    }

    /** Each stage begins games of every sort, and carries on those of the earlier stages. */
    private void play() throws Exception {
        var before = crowd.answers();
        var clients = List.copyOf(serving.values());
        for (var kind : List.of("generala", "oca")) {
            for (var access : List.of("open", "seats")) {
                parties.add(new Party(kind, access, crowd.receipts));
            }
        }
        for (var party : parties) {
            party.play(clients);
            // So that each build gets every sort of request.
            if (clients.size() == 2) {
                party.play(List.of(clients.get(1), clients.get(0)));
            }
        }
        for (var build : serving.keySet()) {
            int which = build.ordinal();
            await("the crowd on " + build)
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> crowd.answers().get(which) > before.get(which) + 100);
        }
    }
}
