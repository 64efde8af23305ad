package cubilete.platform.db;

import static cubilete.testing.TestDatabase.execute;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import cubilete.testing.Fixture;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.config.SmallRyeConfigBuilder;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class MigrationsTest {

    private static final String HISTORIES = "select tablename from pg_tables where tablename ~ 'history|migrations'";
    private static final String VERSIONS =
            "select version from cubilete_schema_history where type = 'SQL' order by installed_rank";

    private final DatabaseCredentials database = TestDatabase.createPlain();

    @Inject
    Flyway flyway;

    private Migrations migrate() {
        return new Migrations(
                flyway,
                new SmallRyeConfigBuilder()
                        .withDefaultValues(database.asSettings())
                        .build());
    }

    private void assertEachRanOnce() {
        assertThat(execute(database, VERSIONS))
                .isEqualTo(Stream.of(flyway.info().all())
                        .map(each -> each.getVersion().toString())
                        .toList());
    }

    @Test
    void replicasThatStartTogetherRunEachMigrationOnce() {
        Together.run(4, each -> migrate());

        assertEachRanOnce();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void aReleasesHistoriesBecomeOne(String release) throws IOException {
        new Fixture(release).loadInto(database);

        Together.run(2, each -> migrate());

        assertEachRanOnce();
        assertThat(execute(database, HISTORIES)).containsExactly("cubilete_schema_history");
    }

    @ParameterizedTest
    @CsvSource({"playing, false, 4", "finished, true, 5"})
    void aStoredTournamentIsOpenAndKeepsItsRanksOnceFinished(String phase, boolean keepsRanks, int shown)
            throws IOException {
        new Fixture("1.1.0").loadInto(database);
        execute(database, "update club_tournaments set phase = '%s'".formatted(phase));
        execute(
                database,
                "insert into club_entrants select club_id, id, gen_random_uuid(), 5, true from club_tournaments");
        migrate();
        assertThat(execute(database, "select entry || ' ' || ranks_by_score_alone from club_tournaments"))
                .containsExactly("open " + keepsRanks);
        assertThat(execute(database, "select 1 from club_entrants where seated"))
                .hasSize(shown);
    }

    /** The winner has been erased, and retention may have deleted the game. */
    @ParameterizedTest
    @CsvSource({"true, 1", "false, 0"})
    void aStoredResultIsContestedIfARivalsSeatRemains(boolean isListed, String contested) throws IOException {
        new Fixture("1.1.0").loadInto(database);
        execute(database, "delete from club_results where wins = 1 and kind = 'oca'");
        execute(database, "delete from club_games where kind = 'oca' and not " + isListed);

        migrate();

        assertThat(execute(database, "select contested from club_results where kind = 'oca'"))
                .containsExactly(contested);
        assertThat(execute(
                        database,
                        "select distinct win_rate = wins * 10000 / played from club_standings where kind = 'generala'"))
                .containsExactly("t");
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 0"})
    void aStoredCodeForAnotherStaysOnlyIfItsIssuerIsStillAnOrganiser(boolean isOrganiser, int left) throws IOException {
        new Fixture("1.1.0-after-1.0.0").loadInto(database);
        execute(database, "update club_members set organiser = %s where organiser".formatted(isOrganiser));

        migrate();

        assertThat(execute(database, "select 1 from club_secrets where issuer_id is not null"))
                .hasSize(left);
    }

    @Test
    void aStoredTableThatAnyoneMayJoinIsListedAsOpen() throws IOException {
        new Fixture("1.1.0").loadInto(database);
        execute(
                database,
                "update games set state = replace(state, 'untilAccepted', 'untilFull') where topic is not null");

        migrate();

        assertThat(execute(database, "select status from club_games where summary like '%\"open\":true%'"))
                .containsExactly("waiting");
    }

    @Test
    void aResignationByTheClockThatTheFirstReleaseStoredSaysSo() throws IOException {
        new Fixture("1.0.0").loadInto(database);
        execute(database, """
            with game as (update games set state = replace(state, '"timeouts":1', '"timeouts":3') where state like '%"timeouts":1%' returning id)
            insert into events select id, seq, 900, '{"seq":' || seq || ',"type":"' || type || '","player":"Sara"}'
            from (select id from game limit 1) one, (values (900, 'timedOut'), (901, 'resigned')) last(seq, type)""");
        migrate();
        assertThat(execute(database, "select body from events where body like '%resigned%reason%'"))
                .containsExactly("{\"seq\":901,\"type\":\"resigned\",\"player\":\"Sara\",\"reason\":\"timeout\"}");
    }

    @Test
    void aReportThatWasCountedButNotYetDeletedIsNotCountedAgain() throws IOException {
        new Fixture("1.1.0-after-1.0.0").loadInto(database);
        var pending = execute(database, "select game_id || ' ' || seq from game_outbox order by 1");
        execute(
                database,
                "insert into game_outbox (game_id, seq, topic, body) select game_id, handled, club_id, '' from club_games");
        migrate();
        assertThat(execute(database, "select game_id || ' ' || seq from game_outbox order by 1"))
                .isNotEmpty()
                .isEqualTo(pending);
    }

    @Test
    void theKeptAnswerOfASeekIsFoundInItsClub() throws IOException {
        new Fixture("1.1.0").loadInto(database);
        var club = execute(database, """
                with sought as (
                    update games set state = replace(state, '"waits":"untilAccepted"', '"waits":"untilFull"')
                    where topic is not null and state like '%"waits":"untilAccepted"%' returning id, topic),
                claimed as (insert into creation_keys select 'seek', id, now() from sought),
                kept as (insert into replies select id, key, '', '', false, now() from sought, unnest(array['seek', 'move']) key)
                select topic from sought""").get(0);
        migrate();
        assertThat(execute(
                        database,
                        "select key_hash from replies where subject_id = '%s' and request_hash = ''".formatted(club)))
                .containsExactly("seek");
    }

    /** Its replicas name that column in each read and save. */
    @Test
    void aReleaseThatWasLeftRunningCanNeitherReadNorSave() throws IOException {
        new Fixture("1.1.0").loadInto(database);
        var oldSave = execute(database, "select oid::regprocedure from pg_proc where proname = 'save_game'")
                .get(0);

        migrate();

        assertThatThrownBy(() -> execute(database, "select format from games")).hasMessageContaining("does not exist");
        assertThatThrownBy(() -> execute(database, "select '%s'::regprocedure".formatted(oldSave)))
                .hasMessageContaining("does not exist");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void aMigrationThatFailsChangesNothingAndSaysWhy(String release) throws IOException {
        new Fixture(release).loadInto(database);
        execute(database, "create view theirs as select creates from replies");
        var before = everything();

        assertThatThrownBy(this::migrate).hasMessageContainingAll("stays as it was", "cannot drop column creates");

        assertThat(everything()).isEqualTo(before);
        execute(database, "drop view theirs");
        migrate();
        assertEachRanOnce();
    }

    private List<String> everything() {
        return execute(database, """
                select table_name || query_to_xml(format('select * from %I t order by t::text', table_name), true, false, '')::text
                from information_schema.tables where table_schema = 'public'
                union all select indexdef from pg_indexes where schemaname = 'public'
                union all select prosrc from pg_proc where pronamespace = 'public'::regnamespace order by 1""");
    }

    /** The session saves as an old replica does, and keeps its locks as long as a backup might. */
    @Test
    void aMigrationLetsOthersAtATableThatItWaitsForAndKeepsWhatTheySave() throws Exception {
        new Fixture("1.0.0").loadInto(database);
        CompletableFuture<?> migration;
        try (var connection = database.connect();
                var session = connection.createStatement()) {
            connection.setAutoCommit(false);
            session.execute("lock table events in row exclusive mode");
            migration = CompletableFuture.runAsync(this::migrate);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !execute(
                                    database,
                                    "select 1 from pg_locks where relation = 'events'::regclass and not granted")
                            .isEmpty());

            session.execute("update games set version = 1000 where format = 1");
            assertThat(migration).isNotDone();
            connection.commit();
        }

        assertThat(migration).succeedsWithin(Duration.ofMinutes(1));
        assertThat(execute(database, "select distinct version from games")).containsExactly("1000");
    }

    @Test
    void aStoredTableSaysWhoHasResigned() throws IOException {
        new Fixture("1.1.0").loadInto(database);
        execute(
                database,
                "update club_games set summary = replace(summary, '\"resigned\":true', '\"resigned\":false')");
        execute(database, """
   update club_games set summary = jsonb_set(summary::jsonb, '{players,0,resigned}', 'true')::text
   where game_id = (select min(game_id::text)::uuid from club_pairings where status = 'finished')""");
        execute(database, "update club_games set summary = replace(summary, '\": ', '\":')");

        migrate();

        assertThat(execute(database, "select resigned = members[1:1] from club_pairings where resigned <> '{}'"))
                .containsExactly("t");
    }
}
