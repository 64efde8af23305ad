package cubilete.platform.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrphanServerTest {

    /** As Windows describes a process: by its program alone. */
    private static ProcessHandle.Info running(Path program) {
        return (ProcessHandle.Info) Proxy.newProxyInstance(
                OrphanServerTest.class.getClassLoader(),
                new Class<?>[] {ProcessHandle.Info.class},
                (info, method, arguments) ->
                        method.getName().equals("command") ? Optional.of(program.toString()) : Optional.empty());
    }

    @Test
    void itIsKnownByItsProgramWhereArgumentsAreHidden(@TempDir Path home) {
        var data = home.resolve("data");
        var binaries = home.resolve("bin");
        assertThat(OrphanServer.isOurs(running(binaries.resolve("PG-1/bin/postgres.exe")), data, binaries))
                .isTrue();
        assertThat(OrphanServer.isOurs(running(home.resolve("other/postgres.exe")), data, binaries))
                .isFalse();
    }
}
