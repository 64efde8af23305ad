package cubilete.citus;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.ops.Rig;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Which shards a request touches, by Citus' own account. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OneShardIT {

    @AutoClose
    private final Rig rig = new Rig();

    private final Nodes nodes = rig.keep(new Nodes(Trace.SETTINGS));

    private Api api;

    @BeforeAll
    void start() throws Exception {
        nodes.start();
        api = rig.keep(Replica.launch(nodes.environment())).awaitReady().api();
        // What a club does about a report, which no request waits for, would get into the trace.
        nodes.coordinator().execute("alter table game_outbox alter due_at set default 'infinity'");
    }

    @Test
    void aMoveTouchesItsGamesShard() {
        var game = api.create("generala", "{}");
        assertConfined(Trace.of(nodes, () -> api.post(game + "/roll").expect(200)), game, "games", "events");
    }

    @Test
    void soDoAKeyedMoveAndItsRetry() {
        var game = api.create("generala", "{}");
        Runnable move = () -> api.with("Idempotency-Key", "the-first-throw")
                .post(game + "/roll")
                .expect(200);
        assertConfined(Trace.of(nodes, move), game, "games", "events", "replies");
        assertConfined(Trace.of(nodes, move), game, "replies");
    }

    @Test
    void soDoesARead() {
        var game = api.create("generala", "{}");
        assertConfined(Trace.of(nodes, () -> api.get(game).expect(200)), game, "games");
        assertConfined(Trace.of(nodes, () -> api.events(game)), game, "events");
    }

    @Test
    void soDoesADeletion() {
        var game = api.create("generala", "{}");
        assertConfined(Trace.of(nodes, () -> api.delete(game).expect(204)), game, "games", "events", "replies");
    }

    @Test
    void aMembersMoveAlsoReadsTheClubsShard() {
        var club = new Family(api, "{}");
        var game = club.create("Sara", "generala", "'players': ['Sara']");
        var trace = Trace.of(nodes, () -> {
            club.as("Sara").post(game + "/roll").expect(200);
            club.as("Sara").post(game + "/score", "{'box': 'ones'}").expect(200);
        });
        var allowed = new ArrayList<>(shardsOf(idOf(game), "games|events|replies|game_outbox"));
        allowed.addAll(shardsOf(club.id, "clubs|club_members|club_secrets"));
        assertThat(trace.shards())
                .containsAll(shardsOf(idOf(game), "games|events|game_outbox"))
                .containsAll(shardsOf(club.id, "club_secrets"))
                .isSubsetOf(allowed);
        assertThat(trace.hasTwoPhaseCommit()).as("%s", trace).isFalse();
    }

    @Test
    void theTraceShowsAListOnEveryShard() {
        var trace = Trace.of(nodes, () -> api.get("/generala").expect(200));
        assertThat(trace.shards())
                .hasSizeGreaterThan(1)
                .containsAll(nodes.coordinator()
                        .execute("select shard_name from citus_shards where table_name = 'games'::regclass"));
    }

    @Test
    void theTraceShowsATwoPhaseCommit() {
        var trace = Trace.of(nodes, () -> nodes.coordinator().execute("update games set version = version"));
        assertThat(trace.hasTwoPhaseCommit()).as("%s", trace).isTrue();
    }

    /** It must have touched those tables, and no shard but the game's. */
    private void assertConfined(Trace trace, String game, String... tables) {
        assertThat(trace.shards())
                .containsAll(shardsOf(idOf(game), String.join("|", tables)))
                .isSubsetOf(shardsOf(idOf(game), "games|events|replies|game_outbox"));
        assertThat(trace.hasTwoPhaseCommit()).as("%s", trace).isFalse();
    }

    /** Where that id belongs, in each table whose name matches. */
    private List<String> shardsOf(String id, String tables) {
        var shards = nodes.coordinator().execute("""
                select logicalrelid::text || '_' || get_shard_id_for_distribution_column(logicalrelid, '%s'::uuid)
                from pg_dist_partition where logicalrelid::text ~ '^(%s)$'""".formatted(id, tables));
        assertThat(shards).hasSizeGreaterThanOrEqualTo(tables.split("\\|", -1).length);
        return shards;
    }
}
