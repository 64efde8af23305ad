package cubilete.game.play;

import static cubilete.engine.Sitting.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Entry;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.engine.Settings;
import cubilete.engine.ThrowInput;
import cubilete.error.ErrorCode;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.read.GameLogs;
import cubilete.game.read.GameQueries;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.Hold;
import cubilete.oca.commands.OcaScript;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Overtaken;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Games played by code, with no HTTP. */
@QuarkusTest
class GameServiceTest {

    private static final Settings SEATS = new Settings(
            Settings.Lobby.UNTIL_STARTED,
            4,
            Settings.Order.AS_LISTED,
            Settings.Access.SEATS,
            Settings.DicePolicy.SERVER,
            false,
            null,
            true);

    @Inject
    ByCode games;

    @Inject
    GameService service;

    @Inject
    GameLogs logs;

    @Inject
    GameQueries queries;

    @Inject
    GameType<Generala> generala;

    @Inject
    GameType<Oca> oca;

    private final UUID id = UUID.randomUUID();

    private static NewGame newGame(GameType<?> type, Settings settings, Command.Join... joins) {
        return new NewGame(
                settings, type.rules(settings, false).read("", Json.object()), Seed.of("code"), List.of(joins));
    }

    private static NewGame saraAndJuan(GameType<?> type, Settings settings) {
        return newGame(type, settings, Command.Join.person("Sara"), Command.Join.person("Juan"));
    }

    @Test
    void generalaIsPlayedToItsEnd() {
        var end = playOut(
                generala,
                game -> game.turn().hasDice()
                        ? new GeneralaMove.Score(
                                null, game.position().options().get(0).box())
                        : new GeneralaMove.Roll(null, Hold.NONE, ThrowInput.PLAIN));
        assertThat(end.card("Sara").roundsPlayed()).isEqualTo(11);
    }

    @Test
    void ocaIsPlayedToItsEnd() {
        var end = playOut(oca, game -> OcaMove.PLAIN);
        assertThat(end.piece(end.table().winners().get(0)).square()).isEqualTo(63);
    }

    /** The events that came back are the log, and each one's state is what the log gives up to there. */
    private <G extends Game<G>> G playOut(GameType<G> type, Function<G, Command> nextMove) {
        var setup = newGame(type, Settings.CASUAL, Command.Join.person("Sara"), Command.Join.computer(BotLevel.EASY));
        var result = games.create(type, id, setup);
        var moments = new ArrayList<>(result.moments());
        while (result.game().table().isPlaying()) {
            result = games.execute(type, id, nextMove.apply(result.game().state()), ByCode.anyone());
            moments.addAll(result.moments());
        }
        var stored = games.read(type, id);
        assertThat(stored.state()).isEqualTo(result.game().state());
        assertThat(stored.table().result().reason()).isEqualTo(EndReason.COMPLETED);
        assertThat(logs.read(stored, stored.version(), Budget.UNLIMITED, History::entries))
                .isEqualTo(moments.stream().map(Play.Moment::entry).toList());
        G past = logs.read(stored, 9, Budget.UNLIMITED, history -> history.replay(stored.state()));
        assertThat(past).isEqualTo(moments.get(8).game());
        return stored.state();
    }

    @Test
    void aDecisionIsOvertakenByOneThatIsCommittedFirst() {
        games.create(oca, id, saraAndJuan(oca, Settings.CASUAL));
        var late = service.decide(oca, id, Submission.of(OcaMove.PLAIN), ByCode.anyone());
        var first = games.execute(oca, id, OcaMove.PLAIN, ByCode.anyone());
        assertThatThrownBy(() -> service.commit(late, null, ByCode.anyone())).isInstanceOf(Overtaken.class);
        assertThat(games.read(oca, id).version()).isEqualTo(first.game().version());
    }

    @Test
    void codeIsHeldToThePolicyOfWhomItActsAs() {
        var tokens = games.create(oca, id, saraAndJuan(oca, SEATS)).tokens();
        var sara = ByCode.holderOf(tokens.get("Sara"));
        var juan = ByCode.holderOf(tokens.get("Juan"));
        assertRefused(ErrorCode.TOKEN_REQUIRED, () -> games.execute(oca, id, new Command.Start(), ByCode.anyone()));
        assertRefused(ErrorCode.NOT_ALLOWED, () -> games.execute(oca, id, new Command.Start(), juan));
        games.execute(oca, id, new Command.Start(), sara);
        assertRefused(ErrorCode.NOT_YOUR_TURN, () -> games.execute(oca, id, OcaMove.PLAIN, juan));
        assertRefused(ErrorCode.NOT_ALLOWED, () -> games.execute(oca, id, OcaMove.PLAIN.by("Sara"), juan));
        assertRefused(ErrorCode.NOT_ALLOWED, () -> games.execute(oca, id, new Command.TimeOut(), sara));
        var end = games.execute(oca, id, new Command.Resign("Sara"), ByCode.service());
        assertThat(end.game().table().winners()).containsExactly("Juan");
    }

    @Test
    void aScriptThatIsRefusedOrChangesNothingRunsOnce() {
        games.create(oca, id, saraAndJuan(oca, Settings.CASUAL));
        var runs = new AtomicInteger();
        Consumer<String> send = text -> games.execute(
                oca,
                id,
                new Submission.Lines<>(new Script<Oca>() {
                    @Override
                    public List<Command> read(Oca game) {
                        runs.incrementAndGet();
                        return OcaScript.of(text).read(game);
                    }

                    @Override
                    public List<Reply> run(Supplier<Oca> game, Function<Command, List<Play.Moment<Oca>>> apply) {
                        return OcaScript.of(text).run(game, apply);
                    }
                }),
                ByCode.anyone(Budget.UNLIMITED));
        assertRefused(ErrorCode.INVALID_REQUEST, () -> send.accept("move Sara\nfly"));
        assertThat(runs).hasValue(1);
        send.accept("move Sara");
        send.accept("move Nobody");
        assertThat(runs).hasValue(3);
        assertThat(queries.guess(oca, id)).as("the guess was used").isEmpty();
    }

    @Test
    void aLongLogIsPaidForAndAShortOneIsNot() {
        var game = games.create(oca, id, saraAndJuan(oca, Settings.CASUAL)).game();
        var paid = new AtomicInteger();
        assertThat(logs.read(game, game.version(), paid::addAndGet, History::entries))
                .hasSize(4);
        assertThat(paid).hasValue(0);
        var script = new Submission.Lines<>(OcaScript.of("move Sara 2, 2\n".repeat(600)));
        games.execute(oca, id, script, ByCode.anyone(Budget.UNLIMITED));
        var longer = games.read(oca, id);
        assertThat(logs.read(longer, longer.version(), paid::addAndGet, History::entries))
                .extracting(Entry::seq)
                .hasSizeGreaterThan(1_200)
                .isEqualTo(IntStream.rangeClosed(1, longer.version()).boxed().toList());
        assertThat(paid).hasValue(10);
    }
}
