package cubilete.game.store;

import java.io.ByteArrayInputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An expression of SQL, with its values. */
record Expression(String sql, List<@Nullable Object> values) {
    /** Each argument is a value, or another expression. */
    static Expression call(String function, @Nullable Object... arguments) {
        return of(new StringJoiner(", ", function + "(", ")"), arguments);
    }

    static Expression row(String type, @Nullable Object... fields) {
        return of(new StringJoiner(", ", "row(", ")::" + type), fields);
    }

    private static Expression of(StringJoiner sql, @Nullable Object[] parts) {
        var values = new ArrayList<@Nullable Object>();
        for (var part : parts) {
            if (part instanceof Expression inner) {
                sql.add(inner.sql);
                values.addAll(inner.values);
            } else {
                sql.add("?");
                values.add(part);
            }
        }
        return new Expression(sql.toString(), values);
    }

    /** Makes the other call only if this one is true. */
    Expression andThen(Expression next) {
        var both = new ArrayList<@Nullable Object>(values);
        both.addAll(next.values);
        return new Expression("case when " + sql + " then " + next.sql + " else false end", both);
    }

    /** Makes calls that are true or false, in order, as one statement. */
    static List<Boolean> run(Connection connection, List<Expression> calls) throws SQLException {
        var query = calls.stream().map(Expression::sql).collect(Collectors.joining(", ", "select ", ""));
        try (var statement = connection.prepareStatement(query)) {
            int place = 1;
            for (var call : calls) {
                for (var value : call.values) {
                    bind(statement, place++, value);
                }
            }
            var row = statement.executeQuery();
            row.next();
            var results = new ArrayList<Boolean>();
            for (int column = 1; column <= calls.size(); column++) {
                results.add(row.getBoolean(column));
            }
            return results;
        }
    }

    private static void bind(PreparedStatement statement, int place, @Nullable Object value) throws SQLException {
        if (value instanceof byte[] bytes) {
            // As an array it would be copied.
            statement.setBinaryStream(place, new ByteArrayInputStream(bytes), bytes.length);
        } else if (value instanceof String || value instanceof Instant || value instanceof UUID) {
            // With no type, as a null has none: the driver prepares a statement anew when a value's type changes.
            statement.setObject(place, value.toString(), Types.OTHER);
        } else {
            statement.setObject(place, value);
        }
    }
}
