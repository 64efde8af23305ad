package cubilete.manual;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.ops.NextMove;
import cubilete.testing.Replica;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the README and the manual show, on the packaged service with its own database. */
class ManualIT {

    private static Replica replica;

    @BeforeAll
    static void start(@TempDir Path folder) {
        replica = Replica.launch(Map.of("CUBILETE_DATA_DIR", folder.toString())).awaitReady();
    }

    @AfterAll
    static void stop() {
        replica.close();
    }

    /** Those that use Python or files run only in bash. */
    static Stream<Path> plainPages() throws IOException {
        return Examples.pages().stream()
                .filter(page -> Stream.of("\n$ python3 ", ".csv").noneMatch(Examples.read(page)::contains));
    }

    /** Some commands wait for an event in a stream. */
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ParameterizedTest
    @MethodSource("plainPages")
    void everyCommandPrintsWhatThePageShows(Path page) {
        Examples.check(page, replica, new Shell()::run);
    }

    @Test
    void aGameAgainstTheComputerPlaysToItsEnd() {
        var api = replica.api();
        var path = api.create("generala", "{'players': ['Sara'], 'bots': ['champion'], 'seed': 'whole'}");
        var game = api.get(path);
        while (game.at("/status").equals("playing")) {
            var move = NextMove.in(game.json());
            game = api.post(path + move.route(), move.body()).expect(200);
        }

        assertThat(game.at("/endReason")).isEqualTo("completed");
        assertThat(game.json().findValues("scores")).hasSize(2).allMatch(card -> card.size() == 11);
    }

    @Test
    void theWebClientTheContractAndItsExplorerAreServed() {
        assertThat(RestAssured.get(replica.url()).asString()).contains("<title>Cubilete");
        assertThat(RestAssured.get(replica.url() + "/q/openapi").asString())
                .contains("openapi: 3.0.3", "/generala/{id}/roll");
        assertThat(RestAssured.get(replica.url() + "/q/swagger-ui").asString()).contains("swagger-ui-bundle.js");
    }
}
