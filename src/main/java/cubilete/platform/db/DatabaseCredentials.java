package cubilete.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.config.Config;
import org.postgresql.Driver;

/** Where the database is, and who we are to it. */
public record DatabaseCredentials(String url, String username, String password) {

    private static final String URL = "quarkus.datasource.jdbc.url";
    private static final String USERNAME = "quarkus.datasource.username";
    private static final String PASSWORD = "quarkus.datasource.password";

    public static Optional<DatabaseCredentials> from(Config config) {
        UnaryOperator<String> setting =
                name -> config.getOptionalValue(name, String.class).orElse("");
        return config.getOptionalValue(URL, String.class)
                .map(url -> new DatabaseCredentials(url, setting.apply(USERNAME), setting.apply(PASSWORD)));
    }

    public Map<String, String> asSettings() {
        return Map.of(URL, url, USERNAME, username, PASSWORD, password);
    }

    /** A connection outside the pool. */
    public Connection connect() throws SQLException {
        var properties = new Properties();
        if (!username.isEmpty()) {
            properties.setProperty("user", username);
        }
        properties.setProperty("password", password);
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("socketTimeout", "10");
        // Not through DriverManager, whose errors repeat the URL and any password in it.
        var connection = new Driver().connect(url, properties);
        if (connection == null) {
            throw new SQLException("its URL must look like jdbc:postgresql://host:5432/database");
        }
        return connection;
    }

    @Override
    public String toString() {
        return "Login[" + username + "]";
    }
}
