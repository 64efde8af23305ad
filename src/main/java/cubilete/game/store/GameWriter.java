package cubilete.game.store;

import cubilete.platform.db.DatabaseErrors;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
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

    /** The write failed. If the database went away, whether it took effect is unknown. */
    static final class Failure extends RuntimeException {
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

    /** An id or an idempotency key that is taken. Any other unique index would refuse only a fault of ours. */
    private static final Set<String> RACED_FOR = Set.of("games_pkey", "replies_pkey", "replies_creating");

    private final GroupCommit groups = new GroupCommit(this::saveAll);
    private final DataSource database;
    private final RecentGames recent;

    GameWriter(DataSource database, RecentGames recent) {
        this.database = database;
        this.recent = recent;
    }

    /** True once it is committed; false if another request came first. {@code rematch} is a new game to add with it. */
    public boolean save(GameCommit write, @Nullable GameCommit rematch) {
        boolean saved = rematch == null
                ? groups.save(write)
                : commit(connection -> execute(connection, write) && execute(connection, rematch))
                        .orElse(false);
        if (saved) {
            recent.remember(write.game());
        }
        return saved;
    }

    /** After a collision each write goes alone, so that only the one at fault fails. */
    private List<Boolean> saveAll(List<GameCommit> group) {
        return commit(connection -> execute(connection, group))
                .orElseGet(() -> group.stream()
                        .map(write -> group.size() > 1
                                && commit(connection -> execute(connection, write))
                                        .orElse(false))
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
            } catch (SQLException | RuntimeException | Error e) {
                connection.rollback();
                throw e;
            }
        } catch (SQLException e) {
            if (DatabaseErrors.isDeadlock(e)
                    || DatabaseErrors.violatedUniqueIndex(e)
                            .filter(RACED_FOR::contains)
                            .isPresent()) {
                return Optional.empty();
            }
            throw new Failure(e);
        }
    }

    private static boolean execute(Connection connection, GameCommit write) throws SQLException {
        return execute(connection, List.of(write)).get(0);
    }

    private static List<Boolean> execute(Connection connection, List<GameCommit> group) throws SQLException {
        var saved = new IdentityHashMap<GameCommit, Boolean>();
        for (var alike :
                group.stream().collect(Collectors.groupingBy(GameCommit::sql)).entrySet()) {
            try (var statement = connection.prepareStatement(alike.getKey())) {
                for (var write : alike.getValue()) {
                    write.bind(statement);
                    statement.addBatch();
                }
                int[] rows = statement.executeBatch();
                for (int i = 0; i < rows.length; i++) {
                    saved.put(alike.getValue().get(i), rows[i] > 0);
                }
            }
        }
        return group.stream().map(saved::get).toList();
    }
}
