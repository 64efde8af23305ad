package cubilete.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.club.Family;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.engine.Settings;
import cubilete.engine.ThrowInput;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.oca.commands.OcaScript;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.testing.Api;
import cubilete.testing.Jobs;
import cubilete.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where only the service throws, nothing that a throw gives gets its request refused. */
@QuarkusTest
class FairThrowsTest {
    /** Half of all first throws win. */
    private static final String SHORT =
            "{'oca': {'preset': 'basic', 'lastSquare': 20, 'exactFinish': false, 'diceCount': 1, 'dieFaces': 2, 'squares': [{'square': 1, 'effect': 'jump', 'to': 20}]}}";

    /** Half of all first throws trap Eve, and leave the game to the computer. */
    private static final String TRAP =
            "{\"preset\": \"basic\", \"diceCount\": 1, \"dieFaces\": 2, \"squares\": [{\"square\": 1, \"effect\": \"rest\", \"turns\": 5}]}";

    private static final Settings FAIR = new Settings(
            Settings.Lobby.NONE,
            20,
            Settings.Order.AS_LISTED,
            Settings.Access.OPEN,
            Settings.DicePolicy.SERVER,
            false,
            null,
            true);

    @Inject
    ByCode games;

    @Inject
    GameType<Oca> oca;

    /** So many bytes of data and of memory. */
    private record Tight(long data, long memory) implements Budget {
        @Override
        public void spend(int requests) {}

        @Override
        public void hold(long bytes) {
            require(bytes <= memory);
        }

        @Override
        public void allow(long bytes) {
            require(bytes <= data);
        }

        private static void require(boolean fits) {
            if (!fits) {
                throw ErrorCode.TOO_MANY_REQUESTS.because("limit.share");
            }
        }
    }

    private UUID create(int seed) {
        var id = UUID.randomUUID();
        var joins = List.of(
                Command.Join.person("Eve"), Command.Join.computer(BotLevel.EASY), Command.Join.computer(BotLevel.EASY));
        games.create(
                oca,
                id,
                new NewGame(FAIR, oca.rules(FAIR, true).read("", Json.parse(TRAP)), Seed.of("seed " + seed), joins));
        return id;
    }

    private GameResult<Oca> send(UUID id, Submission<Oca> submission, Budget budget) {
        return games.execute(oca, id, submission, ByCode.anyone(budget));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move Eve 1        | 403
            move Ana          | 403
            add player Ana    | 403
            add player Nobody | 404
            move Eve 99       | 400
            """)
    void aScriptIsRefusedForALaterLineWhateverItsFirstThrow(String line, int status) {
        var club = new Family(Api.local(), SHORT, "Eve", "Ana");
        for (int each = 0; each < 12; each++) {
            var game = club.create("Sara", "oca", "'players': ['Eve', 'Ana']");
            club.as("Eve").commands(game, "move Eve\n" + line).expect(status);
            assertThat(club.api.events(game)).hasSize(4);
        }
    }

    @Test
    void aLineThatOnlyThePlaySoFarMakesUnreadableIsAReply() {
        var api = Api.local().with("Accept", "application/json");
        var game = api.create("oca", "{'players': ['Eve'], 'dicePolicy': 'server', 'maxPlayers': 1}");
        var answer = api.commands(game, "move Eve\nadd player Eve Two\nmove Eve Two\nmove Eve")
                .expect(200);
        assertThat(answer.each("/replies", "code")).containsExactly("", "game-full", "invalid-request", "");
    }

    @Test
    void aFirstMoveIsRefusedWhateverTheDrawOrTheComputerWouldGive() {
        var api = Api.local();
        for (int each = 0; each < 12; each++) {
            var drawn =
                    api.create("oca", "{'dicePolicy': 'server', 'order': 'drawn', 'rules': {'turnOrder': 'strict'}}");
            api.commands(drawn, "add player Eve\nadd player Ana").expect(200);
            api.post(drawn + "/move", "{'player': 'Eve'}").refused(409, "game-not-started");
            api.post(drawn + "/move").expect(200);

            var listed = api.create(
                    "oca",
                    "{'dicePolicy': 'server', 'rules': "
                            + Json.parse(SHORT.replace('\'', '"')).get("oca") + "}");
            api.post(listed + "/players", "{'bot': 'easy'}").expect(200);
            api.commands(listed, "add player Eve\nadd player Ana").expect(200);
            api.post(listed + "/move", "{'player': 'Ana'}").refused(409, "not-your-turn");
            api.post(listed + "/move", "{'dice': [1]}").refused(403, "dice-not-allowed");
            api.post(listed + "/move", "{'player': 'Eve'}").expect(200);
        }
    }

    @Test
    void aLimitRefusesEveryThrowOrNone() {
        for (var limit : List.of(0, 299, 300, 1_000, 2_000, 4_000, 8_000, 20_000)) {
            for (var budget : List.of(new Tight(limit, Long.MAX_VALUE), new Tight(Long.MAX_VALUE, limit))) {
                var stored = IntStream.range(0, 6).mapToObj(seed -> {
                    var id = create(seed);
                    var refusal =
                            catchThrowableOfType(Refusal.class, () -> send(id, Submission.of(OcaMove.PLAIN), budget));
                    boolean stands = games.read(oca, id).table().progress().throwCount() > 0;
                    assertThat(stands).as("%s answered %s", budget, refusal).isEqualTo(refusal == null);
                    return stands;
                });
                assertThat(stored).as("%s", budget).containsOnly(budget.data() >= 300);
            }
        }
    }

    @Test
    void theClocksPlayWhatALimitLeftToTheComputer() {
        var whole =
                send(create(1), Submission.of(OcaMove.PLAIN), Budget.UNLIMITED).game();
        var id = create(1);
        var cut = send(id, Submission.of(OcaMove.PLAIN), new Tight(300, Long.MAX_VALUE))
                .game();
        assertThat(cut.table().current().isPerson()).isFalse();
        var play = new Play<>(cut.state(), cut.version(), cut.seed(), oca.computer(Budget.UNLIMITED));
        assertThatThrownBy(() -> play.apply(OcaMove.PLAIN)).hasMessageContaining("The computer has yet to play");
        Jobs.waitUntil(() -> Family.query("select 1 from games where id = ? and deadline is null", id)
                        .size()
                == 1);
        assertThat(games.read(oca, id).state()).isEqualTo(whole.state());
    }

    @Test
    void aStartThatALimitCutsShortStandsWithoutTheFirstMove() {
        var id = UUID.randomUUID();
        games.create(
                oca, id, new NewGame(FAIR, oca.rules(FAIR, true).read("", Json.parse(TRAP)), Seed.of("a"), List.of()));
        Stream.of(
                        Command.Join.computer(BotLevel.EASY),
                        Command.Join.computer(BotLevel.EASY),
                        Command.Join.person("Eve"))
                .forEach(join -> games.execute(oca, id, join, ByCode.anyone()));
        var cut = send(id, Submission.of(OcaMove.PLAIN.by("Eve")), new Tight(600, Long.MAX_VALUE))
                .game();
        assertThat(cut.table().progress().throwCount()).isEqualTo(1);
    }

    @Test
    void aScriptStopsAtALimitAndItsEarlierLinesStand() {
        var id = UUID.randomUUID();
        games.create(
                oca,
                id,
                new NewGame(
                        FAIR,
                        oca.rules(FAIR, false).read("", Json.parse("{\"preset\": \"basic\"}")),
                        Seed.of("a"),
                        List.of(Command.Join.person("Eve"))));
        var script = new Submission.Lines<>(OcaScript.of("move Eve\n".repeat(4)));
        assertThatThrownBy(() -> send(id, script, new Tight(0, 0))).isInstanceOf(Refusal.class);
        assertThat(send(id, script, new Tight(900, Long.MAX_VALUE)).replies())
                .extracting(Script.Reply::code)
                .containsExactly(null, null, ErrorCode.TOO_MANY_REQUESTS, ErrorCode.TOO_MANY_REQUESTS);
        assertThat(games.read(oca, id).table().progress().throwCount()).isEqualTo(2);
    }

    @Test
    void aThrowThatTakesLongIsNotOvertakenByALaterOne() {
        var id = create(1);
        var hasThrown = new CountDownLatch(1);
        var isOvertaken = new CountDownLatch(1);
        var slow = new Budget() {
            @Override
            public void spend(int requests) {}

            @Override
            public void holdAnyway(long bytes) {
                if (hasThrown.getCount() > 0) {
                    hasThrown.countDown();
                    assertThat(Uninterruptibles.awaitUninterruptibly(isOvertaken, Duration.ofMillis(500)))
                            .as("the later throw was answered first")
                            .isFalse();
                }
            }
        };
        Together.run(2, each -> {
            if (each == 1) {
                Uninterruptibles.awaitUninterruptibly(hasThrown);
            }
            var result = send(
                    id,
                    Submission.of(new OcaMove(null, new ThrowInput(List.of(), "request " + each))),
                    each == 0 ? slow : Budget.UNLIMITED);
            isOvertaken.countDown();
            return result;
        });
        assertThat(Api.local().events("/oca/" + id).stream()
                        .map(event -> event.path("entropy").asText())
                        .filter(entropy -> !entropy.isEmpty()))
                .containsExactly("request 0", "request 1");
    }
}
