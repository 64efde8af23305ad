package cubilete.trial;

import static cubilete.trial.Program.HASTY;
import static cubilete.trial.Program.SIXES;
import static cubilete.trial.Program.pathOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Exchange;
import cubilete.testing.Jobs;
import cubilete.testing.TestDatabase;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClubTrialsTest {
    private Family club;
    private String setup;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana", "=Eva");
        setup = "{'club': '" + club.id + "'}";
    }

    private Exchange begin(String member) {
        return club.as(member).post("/generala/trials", setup).expect(201);
    }

    private List<String> ranking(String query) {
        return Json.toList(
                club.read("/trials" + query).json().get("standings"),
                row -> row.get("rank") + " " + row.get("name").asText() + " " + row.get("attempts"));
    }

    @Test
    void itHasTheClubsRulesAThousandGamesAndDiceOfTheClubsOwnThatAreNeverShown() {
        var juans = begin("Juan");
        var other = Family.of();

        assertThat(juans.at("/rules/boxes")).isEqualTo("['sixes']");
        assertThat(juans.at("/player")).isEqualTo("Juan");
        assertThat(juans.json().get("positions"))
                .hasSize(1_000)
                .isEqualTo(begin("Ana").json().get("positions"))
                .isNotEqualTo(other.as("Sara")
                        .post("/generala/trials", "{'club': '" + other.id + "'}")
                        .json()
                        .get("positions"));
        var finished = HASTY.finish(club.as("Juan"), juans);
        var seed = Family.query("select seed from clubs where id = ?::uuid", club.id)
                .get(0);
        assertThat(finished.text()
                        + club.api.inText().get(pathOf(finished)).text()
                        + club.read("").text())
                .doesNotContain(seed, "seed");
        assertThat(finished.text()).doesNotContain(club.id);
        for (var field : List.of("'seed': 'x'", "'rules': {}", "'games': 10")) {
            club.as("Juan")
                    .post("/generala/trials", setup.replace("}", ", " + field + "}"))
                    .refused(400, "invalid-request", "club's trial");
        }
    }

    @Test
    void theRankingHasEachMembersLatestFinishedTrialAndCountsAllThatWereBegun() {
        SIXES.play(club.as("Juan"), setup);
        var latest = HASTY.play(club.as("Juan"), setup);
        begin("Juan");
        SIXES.play(club.as("Sara"), setup.replace("}", ", 'player': 'ana'}"));
        SIXES.play(club.as("Sara"), setup);
        begin("=Eva");

        assertThat(ranking(""))
                .containsExactlyInAnyOrder("1 Ana 1", "1 Sara 1", "3 Juan 3")
                .endsWith("3 Juan 3");
        var last = club.read(
                "/trials?limit=2&cursor=" + club.read("/trials?limit=2").at("/next"));
        assertThat(last.each("/standings", "trial")).containsExactly(latest.at("/id"));
        assertThat(last.at("/standings/0/rank")).isEqualTo("3");
        assertThat(last.at("/standings/0/skill"))
                .isEqualTo(latest.at("/report/skill"))
                .startsWith("-");
        assertThat(last.at("/standings/0/skillMargin")).isEqualTo(latest.at("/report/skillMargin"));
        assertThat(ranking("?limit=1&cursor=" + club.read("/trials?limit=1").at("/next")))
                .singleElement()
                .asString()
                .startsWith("1 ");
        assertThat(club.api.inText().get(club.path + "/trials?lang=es").text()).contains("Intentos", "│ 3 │ Juan");

        assertThat(club.api
                        .with("Accept", "text/csv")
                        .get(club.path + "/trials?separator=semicolon")
                        .text()
                        .lines())
                .hasSize(5)
                .startsWith("\uFEFFrank;member;name;trial;finishedAt;attempts;skill;skillMargin")
                .endsWith(
                        String.join(
                                ";",
                                "3",
                                club.ids.get("Juan"),
                                "Juan",
                                latest.at("/id"),
                                last.at("/standings/0/finishedAt"),
                                "3",
                                latest.at("/report/skill").replace('.', ','),
                                latest.at("/report/skillMargin").replace('.', ',')),
                        ";" + club.ids.get("=Eva") + ";'=Eva;;;1;;");
    }

    @Test
    void whenTheLatestIsDeletedTheOneBeforeTakesItsPlace() {
        var first = HASTY.play(club.as("Juan"), setup);
        var second = HASTY.play(club.as("Juan"), setup);

        club.as("Sara").delete(pathOf(second)).expect(204);
        assertThat(club.read("/trials").each("/standings", "trial")).containsExactly(first.at("/id"));
        club.as("Sara").delete(pathOf(first)).expect(204);
        assertThat(ranking("")).isEmpty();
        HASTY.play(club.as("Juan"), setup);
        assertThat(ranking("")).containsExactly("1 Juan 3");
    }

    @Test
    void onlyTrialsUnderThePresentRulesAreRanked() {
        var underWay = begin("Ana");
        HASTY.play(club.as("Juan"), setup);

        setRules("{'generala': {'boxes': ['fives']}}");
        HASTY.finish(club.as("Ana"), underWay);
        assertThat(ranking("")).isEmpty();
        HASTY.play(club.as("Juan"), setup);
        assertThat(ranking("")).containsExactly("1 Juan 2");
        setRules(Family.SHORT);
        assertThat(ranking("")).containsExactlyInAnyOrder("1 Juan 2", "1 Ana 1");
    }

    @Test
    void repeatsCountOnceAndEndWithTheirToken() {
        var juan = club.as("Juan").with("Idempotency-Key", UUID.randomUUID().toString());
        var trial = juan.post("/generala/trials", setup).expect(201);
        assertThat(juan.post("/generala/trials", setup).expect(201).text()).isEqualTo(trial.text());
        assertThat(Together.run(4, each -> HASTY.playStep(juan, trial).text()))
                .containsOnly(club.api.get(pathOf(trial)).text());
        assertThat(ranking("")).containsExactly("1 Juan 1");

        club.as("Sara").post(club.member("Juan") + "/codes", "{'revoke': true}").expect(200);
        juan.post("/generala/trials", setup).refused(401, "token-required");
        juan.post(pathOf(trial) + "/moves", HASTY.step(trial)).refused(401, "token-required");
    }

    @Test
    void aLastStepThatOutlivesItsTokenLeavesNoMark() {
        var trial = begin("Juan");

        var step = club.whileLocked(() -> {
            var sent = CompletableFuture.supplyAsync(
                    () -> club.as("Juan").post(pathOf(trial) + "/moves", HASTY.step(trial)));
            await().until(() -> !Family.query(TestDatabase.LOCK_WAITS).isEmpty());
            Family.query("delete from club_secrets where member_id = ?::uuid", club.ids.get("Juan"));
            return sent;
        });

        step.join().refused(401, "token-required");
        assertThat(ranking("")).isEmpty();
    }

    @Test
    void itGoesWithItsMemberOrItsClubHoweverManyThereAre() {
        var juans = HASTY.play(club.as("Juan"), setup);
        var underWay = begin("Juan");
        var anas = HASTY.play(club.as("Ana"), setup);
        Stream.of(underWay, anas).forEach(trial -> Family.query("""
                insert into generala_trials select gen_random_uuid(), name, rules, games, seed, seed_given, club_id, member_id, step, moves, report, false, changed_at
                from generala_trials, generate_series(1, 250) where id = ?::uuid""", trial.at("/id")));

        club.as("Sara").delete(club.member("Juan")).expect(204);
        club.api.get(pathOf(juans)).refused(404, "trial-not-found");
        club.as("Sara").post(pathOf(underWay) + "/moves", HASTY.step(underWay)).refused(404, "trial-not-found");
        assertThat(ranking("")).containsExactly("1 Ana 1");
        assertThat(Family.query("select distinct member_id from generala_trials where club_id = ?::uuid", club.id))
                .containsExactly(club.ids.get("Ana"));

        club.as("Sara").delete(club.path).expect(204);
        club.api.get(pathOf(anas)).refused(404, "trial-not-found");
        Jobs.waitUntil(() ->
                Family.query("select 1 from clubs where id = ?::uuid", club.id).isEmpty());
        for (var table : List.of("generala_trials", "club_marks")) {
            assertThat(Family.query("select 1 from " + table + " where club_id = ?::uuid", club.id))
                    .isEmpty();
        }
    }

    private void setRules(String rules) {
        club.as("Sara").patch(club.path, "{'rules': " + rules + "}").expect(200);
    }
}
