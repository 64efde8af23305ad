package cubilete.release;

import static java.util.Objects.requireNonNull;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Replica;
import java.nio.file.Path;
import java.util.Map;

/** The two packaged services. {@code -Drelease} and {@code -Dpresent} name the checkouts that they were built in. */
enum Build {
    RELEASE,
    PRESENT;

    Client launch(DatabaseCredentials database, Map<String, String> settings) {
        var environment = Replica.environment(database);
        environment.putAll(settings);
        return launch(environment);
    }

    Client launch(Map<String, String> environment) {
        var checkout = this == RELEASE
                ? requireNonNull(System.getProperty("release"), "Name the release's checkout with -Drelease")
                : System.getProperty("present", ".");
        return new Client(Replica.launch(Path.of(checkout).resolve(Replica.JAR), environment));
    }
}
