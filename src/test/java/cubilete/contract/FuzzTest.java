package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Jobs;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Sends valid and nearly valid requests, made from the contract, to every operation on games, trials, clubs and tournaments in
 * every state. For a longer search: {@code mvn test -Dtest=FuzzTest -Dfuzz.seed=2 -Dfuzz.rounds=20}.
 */
@QuarkusTest
class FuzzTest {

    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1);

    private static final List<Scene> IN_A_CLUB = Stream.<Scene>concat(
                    Stream.of(ClubScene.values()), Stream.of(TournamentScene.AT_THE_FINAL))
            .toList();

    /**
     * All that is stored of one game and its club, and how many there are. Other clubs' games may be on their way out.
     * The club's times are left out: a round's last step sets them, even if the outbox has already done its work.
     */
    private static final String STORED = """
            select concat_ws(' ',
                (select count(*) from games where topic is null or topic = :club),
                (select count(*) from events where game_id = :game),
                (select count(*) from replies where subject_id = :game),
                (select games::text from games where id = :game),
                (select count(*) from generala_trials where club_id is null or club_id = :club),
                (select t::text from generala_trials t where id = :game),
                (select array_agg(m::text order by member_id) from club_marks m where club_id = :club),
                (select count(*) from clubs where not deleted),
                (select to_jsonb(clubs) - 'changed_at' - 'active_at' from clubs where id = :club),
                (select count(*) from club_events where club_id = :club),
                (select count(*) from replies where subject_id = :club),
                (select count(*) from club_seeks where club_id = :club),
                (select array_agg(m::text order by id) from club_members m where club_id = :club),
                (select array_agg(s::text order by hash) from club_secrets s where club_id = :club),
                (select array_agg(t::text order by id) from club_tournaments t where club_id = :club),
                (select array_agg(e::text order by tournament_id, number) from club_entrants e where club_id = :club),
                (select array_agg(p::text order by game_id) from club_pairings p where club_id = :club),
                (select array_agg((id, url, types, secret)::text order by id) from club_webhooks where club_id = :club))""";

    /** Whether the club has work left for the background, which would look like a request's doing. */
    private static final String BUSY = """
            select exists (select 1 from game_outbox where topic = :club)
                or exists (select 1 from club_departures where club_id = :club)
                or exists (select 1 from club_tournaments where club_id = :club and due_at is not null)
                or exists (select 1 from clubs where id = :club and deleted)""";

    /** Games that no request has changed, by kind and scene. Staging a new one for each would take most of the time. */
    private final Map<Map.Entry<String, Scene>, Staged> untouched = new HashMap<>();

    @Inject
    DataSource database;

    @TestFactory
    Stream<DynamicTest> everyOperationKeepsToTheContract() {
        return Contract.operations().stream()
                .map(operation -> DynamicTest.dynamicTest(operation.toString(), () -> new Search(operation).run()));
    }

    private Staged settled(Staged staged) {
        Jobs.waitUntil(() -> {
            Family.query("select distinct topic from game_outbox").forEach(Jobs::countReports);
            return ask(BUSY, staged).equals("f");
        });
        return staged;
    }

    /** The ids are written out, so that Citus sees which shard each part of the query is for. */
    private String ask(String query, Staged staged) {
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            var row = statement.executeQuery(
                    query.replace(":game", literal(staged.id())).replace(":club", literal(staged.clubId())));
            row.next();
            return row.getString(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String literal(String id) {
        return id == null ? "null" : "'" + id + "'";
    }

    /** The requests to one operation. */
    private final class Search {
        private final Operation operation;
        private final Samples samples;
        private boolean succeeded;

        Search(Operation operation) {
            this.operation = operation;
            samples = new Samples(new Random(SEED + operation.toString().hashCode()));
        }

        void run() {
            if (operation.needsTrial()) {
                run(List.of(TrialScene.values()), 2 * ROUNDS);
            } else if (!operation.needsClub()) {
                run(List.of(GameScene.values()), ROUNDS);
            }
            if (operation.needsTournamentScene()) {
                run(List.of(TournamentScene.values()), 2 * ROUNDS);
            } else if (operation.needsClub() || operation.needsGame() || operation.hasField("club")) {
                run(IN_A_CLUB, operation.needsGame() ? ROUNDS : 2 * ROUNDS);
            }
        }

        private void run(List<Scene> scenes, int rounds) {
            succeeded = false;
            for (int round = 0; round < rounds; round++) {
                for (var scene : scenes) {
                    send(scene, Api.local(), requests(scene).valid());
                    sendNearlyValid(scene);
                    for (int tries = 0; tries < 3 && !succeeded; tries++) {
                        send(scene, Api.local(), requests(scene).plain());
                    }
                }
            }
            assertThat(succeeded).as("some request was accepted in %s", scenes).isTrue();
        }

        private void sendNearlyValid(Scene scene) {
            var api = Api.local().loosely();
            var broken = requests(scene).broken();
            if (broken.isEmpty() || samples.oneIn(2)) {
                send(scene, api, requests(scene).odd());
            } else {
                assertThat(send(scene, api, broken.get()))
                        .as("%s in %s breaks the contract", broken.get(), scene)
                        .isBetween(400, 499);
            }
        }

        private Requests requests(Scene scene) {
            var game = operation.needsGame() || !(scene instanceof GameScene)
                    ? untouched.computeIfAbsent(key(scene), key -> settled(scene.stage(operation.gameKind())))
                    : Staged.NOTHING;
            return new Requests(operation, game, samples);
        }

        private Map.Entry<String, Scene> key(Scene scene) {
            return Map.entry(operation.gameKind(), scene);
        }

        /** Returns the status. */
        private int send(Scene scene, Api api, Request request) {
            var game = requests(scene).game();
            var before = ask(STORED, game);
            var answer = request.send(api);
            int status = answer.map(Exchange::status).orElse(200);
            var after = ask(STORED, game);
            if (!after.equals(before)) {
                untouched.remove(key(scene));
            }
            var what = request + " in " + scene + " gave " + status;
            assertThat(status).as(what).isLessThan(500);
            if (status >= 400 || operation.method().equals("GET")) {
                assertThat(after).as(what).isEqualTo(before);
            }
            if (status >= 400) {
                var code = answer.orElseThrow().at("/code");
                assertThat(Contract.words(operation.response(status))).as(what).contains(code);
                answer.orElseThrow().refused(status, code);
            }
            succeeded |= status < 300;
            return status;
        }
    }
}
