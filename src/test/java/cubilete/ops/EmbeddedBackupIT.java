package cubilete.ops;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Programs;
import cubilete.testing.Replica;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The steps of docs/database.md. {@link FaultsIT} tries those for a server. */
@DisabledOnOs(OS.WINDOWS)
class EmbeddedBackupIT {

    @Test
    void anArchiveOfTheDataFolderOpensElsewhere(@TempDir Path home, @TempDir Path elsewhere) throws Exception {
        String game;
        String shown;
        try (var replica = start(home)) {
            game = replica.api().create("generala", "{}");
            replica.api().post(game + "/roll", "{}").expect(200);
            shown = replica.api().get(game).text();
        }
        var archive = home.resolve("cubilete.tgz").toString();
        Programs.finish(new ProcessBuilder("tar", "-czf", archive, "-C", home.toString(), "data", "password"));
        Programs.finish(new ProcessBuilder("tar", "-xzpf", archive, "-C", elsewhere.toString()));

        try (var replica = start(elsewhere)) {
            assertThat(replica.api().get(game).text()).isEqualTo(shown);
            replica.api().post(game + "/score", "{'box': 'ones'}").expect(200);
        }
    }

    private static Replica start(Path folder) {
        return Replica.launch(Map.of("CUBILETE_DATA_DIR", folder.toString())).awaitReady();
    }
}
