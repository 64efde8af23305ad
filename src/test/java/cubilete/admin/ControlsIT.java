package cubilete.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.Api;
import cubilete.testing.Replica;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import cubilete.testing.Watch;
import cubilete.testing.WithDatabase;
import io.restassured.RestAssured;
import java.time.Duration;
import java.util.Collections;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The operator's settings, log and gauges, on the packaged service. */
class ControlsIT {

    private static final String BOT = "the-secret-of-the-bot";
    private static final String SLOW = "the-secret-of-the-slow-one";
    private static final String SOLO = "{'players': ['Ana']}";

    private static DatabaseCredentials database;
    private static Replica replica;

    private final Api anyone = replica.api();
    private final Api bot = anyone.with("X-API-Key", BOT);

    @BeforeAll
    static void start() {
        database = TestDatabase.create();
        replica = launch(
                        "CUBILETE_ADMIN_TOKEN",
                        WithDatabase.ADMIN_TOKEN + "\n",
                        "CUBILETE_CREATION",
                        "keys",
                        "CUBILETE_API_KEYS",
                        "bot:" + BOT + ":100000,slow:" + SLOW + ":1")
                .awaitReady();
        assertThat(Stream.of(
                                "cubilete_moves_total",
                                "cubilete_conflicts_total",
                                "cubilete_pool_refused_total",
                                "cubilete_refusals_total",
                                "cubilete_api_key_requests_total",
                                "cubilete_webhook_deliveries_total",
                                "cubilete_clock_delay_seconds_count")
                        .map(replica::metric))
                .containsOnly(0.0);
    }

    @AfterAll
    static void stop() {
        replica.close();
        assertThat(replica.log()).doesNotContain(BOT, SLOW, WithDatabase.ADMIN_TOKEN);
    }

    private static Replica launch(String... namesAndValues) {
        var environment = Replica.environment(database);
        for (int at = 0; at < namesAndValues.length; at += 2) {
            environment.put(namesAndValues[at], namesAndValues[at + 1]);
        }
        return Replica.launch(environment);
    }

    private static double refusals(String key, String limit) {
        return replica.metric("cubilete_refusals_total{api_key=\"" + key + "\",limit=\"" + limit + "\"");
    }

    private static void awaitGauge(String series, DoublePredicate wanted) {
        await(series).atMost(Duration.ofMinutes(1)).until(() -> wanted.test(replica.metric(series)));
    }

    @Test
    void creatingNeedsAKeyButPlayingAndAClubsGamesDoNot() {
        anyone.post("/generala").refused(401, "api-key-required", "X-API-Key");
        anyone.post("/clubs", "{'name': 'A', 'organiser': 'B'}").refused(401, "api-key-required");
        var game = bot.create("oca", SOLO);
        anyone.post(game + "/resign", "{'player': 'Ana'}").expect(200);
        anyone.post(game + "/rematch").refused(401, "api-key-required");
        bot.post(game + "/rematch").expect(201);

        var club = new Family(bot, Family.SHORT);
        var sara = anyone.as(club.tokens.get("Sara"));
        var ofClub = sara.create("oca", "{'club': '" + club.id + "'}");
        sara.post(ofClub + "/resign").expect(200);
        sara.post(ofClub + "/rematch").expect(201);
        assertThat(refusals("none", "api-key-needed")).isEqualTo(3);
    }

    @Test
    void aKeyHasItsOwnRateAndAWrongOneIsRefused() {
        var slow = anyone.with("X-API-Key", SLOW);
        var statuses = Together.run(30, any -> slow.get("/oca/presets").status());

        assertThat(statuses).containsOnly(200, 429);
        assertThat(refusals("slow", "rate")).isEqualTo(Collections.frequency(statuses, 429));
        assertThat(replica.metric("cubilete_api_key_requests_total{api_key=\"slow\""))
                .isEqualTo(30);
        bot.get("/oca/presets").expect(200);
        anyone.with("X-API-Key", BOT + "x").post("/generala").refused(401, "api-key-required", "not known");
        assertThat(refusals("none", "api-key-wrong")).isEqualTo(1);
    }

    @Test
    void eachChangeOfTheOperatorsIsLoggedWithNoWholeIdAndNoName() {
        var operator = anyone.as(WithDatabase.ADMIN_TOKEN);
        var club = new Family(bot, Family.SHORT, "Juan");
        var game = bot.post("/oca", SOLO).at("/id");

        operator.delete("/admin/games/" + game).expect(204);
        operator.post("/admin" + club.path + "/members/Juan/codes").expect(200);
        operator.delete("/admin" + club.path + "/members/Juan").expect(204);
        operator.delete("/admin" + club.path).expect(204);

        var juan = "member %.8s of club %.8s.".formatted(club.ids.get("Juan"), club.id);
        assertThat(replica.log())
                .contains(
                        "deleted game %.8s.".formatted(game),
                        "issued a code for " + juan,
                        "erased " + juan,
                        "deleted club %.8s.".formatted(club.id))
                .doesNotContain("Juan");
    }

    @Test
    void aRequestThatChangesNothingIsNoMoveAndAClosedStreamNoError() {
        var game = bot.create("oca", SOLO);
        double moves = replica.metric("cubilete_moves_total");

        anyone.with("Idempotency-Key", "nothing").commands(game, "move Nobody").expect(200);
        try (var watch = new Watch(replica.url() + game + "/stream")) {
            assertThat(watch.status()).isEqualTo(200);
        }

        assertThat(replica.metric("cubilete_moves_total")).isEqualTo(moves);
        var series = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> RestAssured.given()
                                .accept("text/plain")
                                .get(replica.url() + "/q/metrics")
                                .asString()
                                .lines()
                                .filter(line -> line.startsWith("http_server_requests_seconds_count")
                                        && line.contains("/stream"))
                                .toList(),
                        lines -> !lines.isEmpty());
        assertThat(series).singleElement().asString().contains("status=\"200\"", "outcome=\"SUCCESS\"");
    }

    @Test
    void theGaugesFollowTheDatabase() {
        bot.create("generala", "{'lobby': true, 'players': ['Ana']}");
        var late = bot.post("/generala", "{'players': ['Ana'], 'turnSeconds': 600}")
                .at("/id");
        var stuck = bot.post("/oca", "{'players': ['Ana'], 'turnSeconds': 600}").at("/id");
        var club = new Family(bot, Family.SHORT);
        // Work that no replica will do: a kind that it does not know, and rows that are not due.
        TestDatabase.execute(database, """
                update games set deadline = now() - interval '1 minute' where id = '%s';
                update games set deadline = now() - interval '1 hour', kind = 'later' where id = '%s';
                insert into game_outbox (game_id, seq, topic, body, due_at, made_at)
                values (gen_random_uuid(), 1, gen_random_uuid(), '', 'infinity', now() - interval '2 hours');
                insert into club_webhooks
                select '%s', gen_random_uuid(), gen_random_uuid(), '', '{}', 'english', '', now(), 0, 1, now() - age, 'infinity', null, 0, failing
                from (values (interval '3 hours', null), (interval '9 hours', now())) webhooks(age, failing)""".formatted(late, stuck, club.id));

        awaitGauge("cubilete_webhook_lag_seconds", seconds -> (int) (seconds / 3_600) == 3);
        awaitGauge("cubilete_outbox_lag_seconds", seconds -> (int) (seconds / 3_600) == 2);
        awaitGauge("cubilete_clock_lag_seconds", seconds -> (int) (seconds / 3_600) == 1);
        awaitGauge("cubilete_clock_delay_seconds_sum", seconds -> seconds >= 60);
        assertThat(replica.metric("cubilete_webhooks_failing")).isEqualTo(1);
        awaitGauge("cubilete_games{game=\"generala\",status=\"waiting\"", games -> games == 1);
        awaitGauge("cubilete_games{game=\"generala\",status=\"playing\"", games -> games == 1);
        var clubs = TestDatabase.execute(database, "select count(*) from clubs where not deleted")
                .get(0);
        awaitGauge("cubilete_clubs", count -> count == Integer.parseInt(clubs));
        assertThat(replica.metric("cubilete_database_size_bytes")).isGreaterThan(1e6);
    }

    @Test
    void aDatabaseThatTakesNoWritesShowsInAGauge() {
        var readOnly = TestDatabase.create();
        try (var plain = Replica.on(readOnly)) {
            assertThat(plain.metric("cubilete_database_writable")).isEqualTo(1);

            TestDatabase.execute(readOnly, """
                    do $$ begin execute format('alter database %I set default_transaction_read_only = on', current_database()); end $$""");
            TestDatabase.execute(
                    readOnly,
                    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and usename = current_user");

            await().atMost(Duration.ofMinutes(1))
                    .until(() -> RestAssured.get(plain.url() + "/q/health/ready")
                            .asString()
                            .contains("read-only"));
            assertThat(plain.metric("cubilete_database_writable")).isZero();
        }
    }

    @Test
    void withNoSettingsThereIsNoOperatorAndAKeyMeansNothing() {
        try (var plain = Replica.on(TestDatabase.create())) {
            plain.api().as(WithDatabase.ADMIN_TOKEN).get("/admin/games").refused(404, "not-found");
            plain.api().get("/admin/clubs").refused(404, "not-found");
            plain.api().with("X-API-Key", "a-gateway's").post("/generala").expect(201);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"CUBILETE_ADMIN_TOKEN", "CUBILETE_API_KEYS", "CUBILETE_WEBHOOK_URLS"})
    void aFaultySettingStopsTheStartWithOneLineThatDoesNotRepeatIt(String setting) {
        var faulty = launch(setting, "hush-hush");

        assertThat(faulty.awaitExit()).isEqualTo(1);
        assertThat(faulty.log()).doesNotContain("hush", "\tat ");
        assertThat(faulty.log().lines().filter(line -> line.contains(setting)))
                .singleElement()
                .asString()
                .startsWith("Cubilete cannot start: " + setting);
    }
}
