package cubilete.platform.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import java.io.IOException;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be checked of macOS and Windows without running there. */
class OtherSystemsTest {

    @ParameterizedTest
    @CsvSource({"Mac OS X, aarch64, fsync_writethrough", "Windows 11, amd64, fsync"})
    void eachHasAServerThatKnowsItsWayPastTheDrivesCache(String osName, String processor, String method)
            throws IOException {
        var system = Binaries.system(osName);
        assertThat(EmbeddedDatabase.walSyncMethod(system)).isEqualTo(method);
        try (var tar = new TarArchiveInputStream(
                new XZCompressorInputStream(DefaultPostgresBinaryResolver.INSTANCE.getPgBinary(system, processor)))) {
            String name;
            do {
                name = tar.getNextEntry().getName();
            } while (!name.matches("bin/postgres(.exe)?"));
            assertThat(new String(tar.readAllBytes(), ISO_8859_1).contains("\0" + method + "\0"))
                    .isTrue();
        }
    }

    @Test
    void windowsSaysByAStatusAloneThatTheRuntimeIsMissing() {
        assertThat(Binaries.cause(-1_073_741_515, "")).contains("Visual C++");
    }
}
