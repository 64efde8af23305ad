package cubilete.store;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The one way a game is saved. It is plain SQL, since saving entities would take a round trip for each. */
@Singleton
public class GameWriter {

    /** The database did not answer, so whether the write took effect is unknown. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(SQLException cause) {
            super(cause);
        }
    }

    /** Work that is committed whole or not at all. */
    @FunctionalInterface
    private interface Transaction<T> {
        T run(Connection connection) throws SQLException;
    }

    /** A retry key that is taken, and a deadlock: another request got in the way, and nothing was written. */
    private static final Set<String> COLLISIONS = Set.of("23505", "40P01");

    private final Batcher<Write, Boolean> writes = new Batcher<>("game-writes", this::saveAll);
    private final DataSource database;

    GameWriter(DataSource database) {
        this.database = database;
    }

    /** True once it is committed; false if another request came first. {@code rematch} is a new game to add with it. */
    public boolean save(Write write, @Nullable Write rematch) {
        if (rematch == null) {
            return writes.submit(write);
        }
        return commit(connection -> execute(connection, List.of(write)).get(0)
                        && execute(connection, List.of(rematch)).get(0))
                .orElse(false);
    }

    /** After a collision each write goes alone, so that only the one at fault fails. */
    private List<Boolean> saveAll(List<Write> batch) {
        return commit(connection -> execute(connection, batch))
                .orElseGet(() -> batch.size() == 1
                        ? List.of(false)
                        : batch.stream()
                                .map(write -> saveAll(List.of(write)).get(0))
                                .toList());
    }

    /** Empty after a collision. */
    private <T> Optional<T> commit(Transaction<T> transaction) {
        try (var connection = database.getConnection()) {
            connection.setAutoCommit(false);
            try {
                T result = transaction.run(connection);
                connection.commit();
                return Optional.of(result);
            } catch (SQLException | RuntimeException e) {
                connection.rollback();
                throw e;
            }
        } catch (SQLException e) {
            if (COLLISIONS.contains(String.valueOf(e.getSQLState()))) {
                return Optional.empty();
            }
            throw new Failure(e);
        }
    }

    /** Games are locked in the order of their ids, which makes a deadlock between batches rare. */
    private static List<Boolean> execute(Connection connection, List<Write> batch) throws SQLException {
        var saved = new IdentityHashMap<Write, Boolean>();
        var bySql = batch.stream()
                .sorted(Comparator.comparing(write -> write.game().id))
                .collect(Collectors.groupingBy(Write::sql));
        for (var group : bySql.entrySet()) {
            try (var statement = connection.prepareStatement(group.getKey())) {
                for (var write : group.getValue()) {
                    write.bind(statement);
                    statement.addBatch();
                }
                int[] rows = statement.executeBatch();
                for (int i = 0; i < rows.length; i++) {
                    saved.put(group.getValue().get(i), rows[i] > 0);
                }
            }
        }
        return batch.stream().map(saved::get).toList();
    }
}
