package cubilete.trial;

import static cubilete.testing.Api.idOf;
import static cubilete.trial.Program.HASTY;
import static cubilete.trial.Program.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.generala.rules.Position;
import cubilete.generala.strategy.Move;
import cubilete.platform.access.Caller;
import cubilete.platform.job.JobRunner;
import cubilete.platform.limits.Budget;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StoredTrialsTest {
    @Inject
    TrialService service;

    @Inject
    Trials trials;

    @Inject
    TrialRetention retention;

    @Inject
    JobRunner jobs;

    /** Twelve rounds of three throws, with moves that nothing can predict, are the most that there is to store. */
    @Test
    void theLargestTakesUnderFortyKilobytesAndWritesNoEvent() {

        var random = new Random(1);
        var id = UUID.fromString(
                idOf(Api.local().create("generala/trials", "{'games': 1000, 'rules': {'rounds': 12}}")));
        var trial = service.readFirstStep(id, Budget.UNLIMITED, TrialState::solitaires);
        while (!trial.areOver()) {
            var moves = trial.unfinished().stream()
                    .map(each -> any(each.position(), random))
                    .toList();
            trial = service.play(
                    id,
                    new TrialService.Step(trial.step(), moves),
                    Caller.service(Budget.UNLIMITED),
                    TrialState::solitaires);
        }

        var bytes = Family.query(
                "select length(moves) + octet_length(report) + octet_length(rules) + 200 from generala_trials where id = ?",
                id);
        assertThat(trial.step()).isEqualTo(36);
        assertThat(Integer.parseInt(bytes.get(0))).isBetween(20_000, 32_000);
        // Other tests' clocks may be writing events of their own.
        assertThat(Family.query(
                        "select 1 from events where game_id = ? union all select 1 from club_events where club_id = ?",
                        id,
                        id))
                .isEmpty();
    }

    /** Nothing here may change: it is what a release has stored. */
    @Test
    void aStoredTrialOpensAndPlaysOn() {
        var id = UUID.randomUUID();
        Family.query("""
                insert into generala_trials (id, rules, games, seed, seed_given, step, moves, ranked, changed_at)
                values (?, '{"boxes":["sixes","full"]}', 2, 'demo', true, 2, decode('789c630e7060010001840098', 'hex'), false, now())""", id);

        var trial = Api.local().get("/generala/trials/" + id).expect(200);

        assertThat(trial.at("/positions"))
                .isEqualTo(
                        "[{'game':0,'scores':{'sixes':12},'dice':[1,3,5,6,5],'rollsLeft':2,'served':true,'options':[{'box':'full','points':0}]},"
                                + "{'game':1,'scores':{'full':0},'dice':[3,5,6,3,5],'rollsLeft':1,'served':false,'options':[{'box':'sixes','points':6}]}]");
        HASTY.finish(Api.local(), trial);
        assertThat(Family.query("select report from generala_trials where id = ?", id)
                        .get(0)
                        .replace('"', '\''))
                .startsWith(
                        "{'mean':9.0,'meanMargin':5.88,'histogram':{'6':1,'12':1},'skill':-16.705181617,'skillMargin':2.060134064,"
                                + "'par':28.175172423,'expectedMean':11.469990806,'rivals':[{'bot':'easy','mean':0.0,'skill':-13.776205242},")
                .contains(
                        "'mistakes':[{'game':1,'scores':{},'dice':[5,6,2,2,1],'rollsLeft':2,'served':true,"
                                + "'move':{'box':'full','holdFaces':[]},'best':{'holdFaces':[6]},'cost':13.756270425},{'game':0,'scores':{'sixes':12},");
    }

    @Test
    void aClubsRulesKeepTheDigestThatItsMarksAreStoredUnder() {
        var rules = Api.local().post("/generala/trials", "{'games': 1}").json().get("rules");

        assertThat(Mark.digest(rules.toString())).hasToString("db687ef5-bb5d-3749-b13f-7bf289629629");
    }

    @Test
    void anUnfinishedTrialGoesAfterADayIdle() {
        var idle = Api.local().post("/generala/trials", "{'games': 1}");
        var lately = Api.local().post("/generala/trials", "{'games': 1}");
        var resumed = Api.local().post("/generala/trials", "{'games': 1}");
        var finished = HASTY.play(Api.local(), "{'games': 1, 'rules': {'rounds': 1}}");
        age("23 hours", lately, resumed);
        HASTY.playStep(Api.local(), resumed);
        age("23 hours", resumed);
        age("25 hours", idle, finished);

        assertThat(jobs.call("A test", retention::sweepIdle)).isPresent();

        assertThat(statuses(idle, lately, resumed, finished)).containsExactly(404, 200, 200, 200);
    }

    @Test
    void retentionLeavesOnlyEachMembersLatest() {
        var club = Family.of("Juan");
        var setup = "{'club': '" + club.id + "'}";
        var alone = HASTY.play(Api.local(), "{'games': 1, 'rules': {'rounds': 1}}");
        var earlier = HASTY.play(club.as("Juan"), setup);
        var reinstated = HASTY.play(club.as("Juan"), setup);
        club.as("Sara").delete(pathOf(HASTY.play(club.as("Juan"), setup))).expect(204);
        var saras = HASTY.play(club.as("Sara"), setup);
        age("2 years", alone, earlier, reinstated, saras);

        assertThat(jobs.call("A test", () -> trials.sweepOld(Instant.now().minus(Duration.ofDays(365)))))
                .isPresent();

        assertThat(statuses(alone, earlier, reinstated, saras)).containsExactly(404, 404, 200, 200);
        assertThat(club.read("/trials").each("/standings", "attempts")).containsExactlyInAnyOrder("3", "1");
    }

    private static void age(String time, Exchange... trials) {
        for (var trial : trials) {
            Family.query(
                    "update generala_trials set changed_at = (changed_at at time zone 'UTC' - ?::interval) at time zone 'UTC' where id = ?::uuid",
                    time,
                    trial.at("/id"));
        }
    }

    private static List<Integer> statuses(Exchange... trials) {
        return Stream.of(trials)
                .map(trial -> Api.local().get(pathOf(trial)).status())
                .toList();
    }

    private static Move any(Position position, Random random) {
        if (position.turn().rollsLeft() == 0) {
            return Move.score(position.options()
                    .get(random.nextInt(position.options().size()))
                    .box());
        }
        return Move.hold(position.turn().dice().stream()
                .filter(die -> random.nextBoolean())
                .limit(4)
                .toList());
    }
}
