package cubilete.platform.embedded;

import com.google.common.hash.Hashing;
import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** PostgreSQL's programs for this machine. All that they print goes to one log. */
record Binaries(Path folder, Path log) {

    /** As the archives name it: Linux, Darwin or Windows. */
    static final String SYSTEM = system(System.getProperty("os.name"));

    private static final int WINDOWS_LACKS_A_LIBRARY = 0xC0000135;
    private static final Pattern COMPLAINT = Pattern.compile("(?:FATAL|PANIC|error):\\s+(.+)");

    static String system(String osName) {
        return osName.startsWith("Mac") ? "Darwin" : osName.startsWith("Windows") ? "Windows" : osName;
    }

    /** Unpacks them once, into a folder that has its name only when it is whole. */
    static Binaries unpack(Path parent, Path log) throws IOException {
        byte[] archive;
        try (var bundled = DefaultPostgresBinaryResolver.INSTANCE.getPgBinary(SYSTEM, System.getProperty("os.arch"))) {
            archive = bundled.readAllBytes();
        }
        var folder = parent.resolve("postgres-" + Hashing.crc32c().hashBytes(archive));
        if (Files.notExists(folder)) {
            var draft = Files.createTempDirectory(Files.createDirectories(parent), "unpacking");
            extract(archive, draft);
            Files.move(draft, folder);
        }
        return new Binaries(folder, log);
    }

    /** Waits for it, and throws with its own words if it fails. */
    void run(String program, String... arguments) throws IOException {
        // PostgreSQL will not run as root, so root gives it a user namespace.
        var command = new ArrayList<>(LinuxUtils.isUnshareAvailable() ? List.of("unshare", "-U") : List.of());
        command.add(folder.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        // On Windows it needs the Visual C++ runtime. Java brings one, which serves where the system has none.
        var java = Path.of(System.getProperty("java.home"), "bin").toString();
        var environment = builder.environment();
        var path =
                environment.keySet().stream().filter("PATH"::equalsIgnoreCase).findAny();
        environment.merge(path.orElse("PATH"), java, (others, last) -> others + File.pathSeparator + last);

        long logged = log.toFile().length();
        int status = builder.start().onExit().join().exitValue();
        if (status != 0) {
            throw new IOException(program + " failed (" + cause(status, printedSince(logged)) + "). Its log is " + log);
        }
    }

    static String cause(int status, String printed) {
        if (status == WINDOWS_LACKS_A_LIBRARY) {
            return "a library is missing: install the Microsoft Visual C++ Redistributable for x64";
        }
        var complaint = COMPLAINT.matcher(printed);
        return complaint.find()
                ? complaint.group(1)
                : printed.strip().lines().reduce("status " + status, (earlier, last) -> last);
    }

    private String printedSince(long offset) throws IOException {
        try (var text = Files.newInputStream(log)) {
            text.skipNBytes(offset);
            return new String(text.readAllBytes(), Charset.forName(System.getProperty("native.encoding")));
        }
    }

    private static void extract(byte[] archive, Path into) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZCompressorInputStream(new ByteArrayInputStream(archive)))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                var file = entry.resolveIn(into);
                if (entry.isDirectory()) {
                    continue;
                }
                Files.createDirectories(file.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else {
                    Files.copy(tar, file);
                    file.toFile().setExecutable(true);
                }
            }
        }
    }
}
