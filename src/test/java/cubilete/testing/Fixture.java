package cubilete.testing;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The dump of a database that a release filled, and what that release showed of it. */
public record Fixture(String name) {

    public static final Path FOLDER = Path.of("src/test/resources/fixtures");

    public static Stream<Fixture> all() {
        return Stream.of(FOLDER.toFile().list((folder, file) -> file.endsWith(".sql")))
                .sorted()
                .map(file -> new Fixture(file.replace(".sql", "")));
    }

    /** Returns that database. */
    public DatabaseCredentials loadInto(DatabaseCredentials database) throws IOException {
        TestDatabase.execute(database, Files.readString(FOLDER.resolve(name + ".sql")));
        return database;
    }

    public JsonNode json() throws IOException {
        return Json.parse(Files.readString(FOLDER.resolve(name + ".json")));
    }
}
