package cubilete.platform.db;

import com.google.common.collect.Streams;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Where the database is, and who we are to it. */
public record DatabaseCredentials(String url, String username, String password, Map<String, String> driverSettings) {

    private static final String URL = "quarkus.datasource.jdbc.url";
    private static final String DIRECT_URL = "cubilete.direct-jdbc-url";
    private static final String USERNAME = "quarkus.datasource.username";
    private static final String PASSWORD = "quarkus.datasource.password";

    private static final String DRIVER = "quarkus.datasource.jdbc.additional-jdbc-properties.";

    public DatabaseCredentials(String url, String username, String password) {
        this(url, username, password, Map.of());
    }

    public static Optional<DatabaseCredentials> from(Config config) {
        return read(config, URL);
    }

    /** The way past a pooler, if the operator has given one. */
    public static Optional<DatabaseCredentials> direct(Config config) {
        return read(config, DIRECT_URL);
    }

    /** Flyway's own URL and role come first, where the operator has given it any. */
    static DatabaseCredentials forMigrations(Config config) {
        var usual = direct(config).or(() -> from(config)).orElseThrow();
        BinaryOperator<String> flyway = (name, otherwise) ->
                config.getOptionalValue("quarkus.flyway." + name, String.class).orElse(otherwise);
        return new DatabaseCredentials(
                flyway.apply("jdbc-url", usual.url),
                flyway.apply("username", usual.username),
                flyway.apply("password", usual.password),
                usual.driverSettings);
    }

    public Map<String, String> asSettings() {
        return Map.of(URL, url, USERNAME, username, PASSWORD, password);
    }

    /** Of several hosts only the primary will do. A lone host that is read-only can at least show games. */
    public String targetServerType() {
        return url.split("\\?", 2)[0].contains(",") ? "primary" : "any";
    }

    /** A connection outside the pool. */
    public Connection connect() throws SQLException {
        var source = source();
        source.setSocketTimeout(10);
        return source.getConnection();
    }

    /** One that waits for a statement however long it takes. */
    Connection connectPatiently() throws SQLException {
        var source = source();
        source.setSocketTimeout(0);
        return source.getConnection();
    }

    @Override
    public String toString() {
        return "DatabaseCredentials[" + username + "]";
    }

    private PGSimpleDataSource source() throws SQLException {
        var source = new PGSimpleDataSource();
        // What the URL says wins over these.
        for (var setting : driverSettings.entrySet()) {
            if (PGProperty.forName(setting.getKey()) != null) {
                source.setProperty(setting.getKey(), setting.getValue());
            }
        }
        if (!username.isEmpty()) {
            source.setUser(username);
        }
        source.setPassword(password);
        source.setConnectTimeout(5);
        source.setTcpKeepAlive(true);
        source.setPrepareThreshold(0);
        source.setTargetServerType(targetServerType());
        try {
            source.setURL(url);
        } catch (IllegalArgumentException repeatsThePassword) {
            throw new SQLException("its URL must look like jdbc:postgresql://host:5432/database");
        }
        return source;
    }

    private static Optional<DatabaseCredentials> read(Config config, String urlSetting) {
        UnaryOperator<String> setting =
                name -> config.getOptionalValue(name, String.class).orElse("");
        var driverSettings = Streams.stream(config.getPropertyNames())
                .filter(name -> name.startsWith(DRIVER))
                .distinct()
                .collect(Collectors.toMap(
                        name -> name.substring(DRIVER.length()).replace("\"", ""), setting, (one, same) -> one));
        return config.getOptionalValue(urlSetting, String.class)
                .map(url ->
                        new DatabaseCredentials(url, setting.apply(USERNAME), setting.apply(PASSWORD), driverSettings));
    }
}
