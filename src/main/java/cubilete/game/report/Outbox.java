package cubilete.game.report;

import static java.util.stream.Collectors.groupingBy;

import cubilete.game.GameReport;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Json;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;

/** The reports that owners have yet to hear. A game's own save writes each, and its owner takes it out as it counts it. */
@Singleton
public class Outbox {

    /** Bounds what one transaction holds. */
    public static final int MOST_TAKEN = 3_000;

    private static final int MOST_SEEN = 20_000;
    private static final String DUE =
            "select game_id, topic, lane, made_at from game_outbox where due_at <= now() order by due_at limit "
                    + MOST_SEEN;

    /** A report that waits. Its owner is the table's {@code topic}. */
    public record Pending(UUID game, UUID owner, int lane, Instant madeAt) {}

    record Filed(UUID game, int seq, String body) {}

    private final AtomicBoolean hasNews = new AtomicBoolean();

    /** Says that this replica has filed one. */
    public void noteNews() {
        hasNews.set(true);
    }

    /** Whether this replica has filed any since it was last asked. */
    public boolean takeNews() {
        return hasNews.getAndSet(false);
    }

    /** Oldest first. */
    @Transactional
    public List<Pending> pending() {
        return due(DUE, Map.of());
    }

    @Transactional
    public List<Pending> pending(UUID owner) {
        return due("select * from (" + DUE + ") due where topic = :owner", Map.of("owner", owner));
    }

    /** Each game's reports, in order. They are gone once the caller's transaction commits, so each is counted exactly once. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Map<UUID, List<GameReport>> take(Collection<UUID> games) {
        return NativeSql.list(
                        Filed.class,
                        "select game_id, seq, body from take_reports(:games, :most)",
                        Map.of("games", NativeSql.array(games), "most", MOST_TAKEN))
                .stream()
                .collect(groupingBy(
                        Filed::game,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), Outbox::read)));
    }

    /** For a game whose reports cannot be counted: by a second at first, and by about a minute at most. */
    @Transactional
    public void postpone(UUID game) {
        int failures = NativeSql.one(
                Integer.class,
                "select coalesce(max(failures), 0) from game_outbox where game_id = :game",
                Map.of("game", game));
        NativeSql.update(
                "update game_outbox set failures = failures + 1, due_at = now() + interval '1 second' * :pause where game_id = :game",
                Map.of("game", game, "pause", 1 << Math.min(failures, 6)));
    }

    /** The age in seconds of the oldest report, among the first few thousand that are due. */
    public double lag() {
        return NativeSql.one(Double.class, """
            select cast(coalesce(extract(epoch from now() - min(made_at)), 0) as float)
            from (select made_at from game_outbox order by due_at limit :most) first""", Map.of("most", MOST_TAKEN));
    }

    /** The table is mostly dead rows, which statistics do not show. */
    private static List<Pending> due(String query, Map<String, ?> values) {
        NativeSql.update("set local enable_seqscan = off", Map.of());
        return NativeSql.list(Pending.class, query, values);
    }

    private static List<GameReport> read(List<Filed> ofOneGame) {
        return ofOneGame.stream()
                .sorted(Comparator.comparingInt(Filed::seq))
                .map(filed -> Json.read(filed.body(), GameReport.class))
                .toList();
    }
}
