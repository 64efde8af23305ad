package cubilete.engine;

import static cubilete.oca.rules.OcaPreset.KATA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.dice.Seed;
import cubilete.error.Refusal;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.GeneralaSitting;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.House;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaSitting;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** What must hold in every game, whatever its rules and whatever its players do. */
class RandomPlayoutTest {

    /** Undo and the clock are asked for seldom, and resigning more seldom still, so that most games run their course. */
    private static final Map<String, Integer> ONE_IN = Map.of("undo", 8, "players", 3, "resign", 150, "rematch", 1);

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void generalaUnderAnyHouseRules(@ForAll long seed) {
        var random = new Random(seed);
        var sitting = new GeneralaSitting(anySettings(true, random), House.random(random), Seed.of("g" + seed));
        playOut(
                sitting,
                random,
                game -> Map.of("roll", anyRoll(game, random), "score", anyScore(game, random)),
                game -> assertThat(game.cards().values())
                        .allMatch(card -> card.roundsPlayed() <= game.rules().rounds()
                                && game.rules()
                                        .boxes()
                                        .containsAll(card.scores().keySet())));
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF)
    void ocaOnAnyBoard(@ForAll long seed) {
        var random = new Random(seed);
        var board = random.nextInt(4) == 0 ? KATA.board() : Boards.random(random, 3);
        var sitting = new OcaSitting(anySettings(random.nextBoolean(), random), board, Seed.of("o" + seed));
        playOut(
                sitting,
                random,
                game -> Map.of("move", OcaMove.PLAIN),
                game -> assertThat(game.pieces().values())
                        .allMatch(piece ->
                                piece.square() >= 0 && piece.square() <= board.lastSquare() && piece.rest() >= 0));
    }

    private static <G extends Game<G>> void playOut(
            Sitting<G> sitting, Random random, Function<G, Map<String, Command>> moves, Consumer<G> invariant) {
        for (int request = 0; sitting.table().rematchId() == null; request++) {
            assertThat(request).as("requests before play ends").isLessThan(2 * Play.MAX_EVENTS);
            var commands = new TreeMap<>(moves.apply(sitting.game()));
            commands.putAll(tableCommands(sitting.table(), "Player " + request, random));
            var listed = sitting.game().actions();
            commands.forEach((action, command) -> check(sitting, listed.contains(action), play -> play.apply(command)));
            if (!listed.contains("undo")) {
                check(sitting, false, play -> play.undo(sitting.history()));
            }
            var action = choose(listed, random);
            if (action.equals("undo")) {
                sitting.undo();
            } else {
                sitting.ask(
                        sitting.table().isPlaying() && random.nextInt(30) == 0
                                ? new Command.TimeOut()
                                : commands.get(action));
            }
            invariant.accept(sitting.game());
            assertPlaces(sitting.game());
        }
        var log = sitting.history();
        assertThat(log.replay(sitting.game())).isEqualTo(sitting.game());
        assertThat(log.entries().stream().map(Entry::seq).toList())
                .isEqualTo(
                        IntStream.rangeClosed(1, log.entries().size()).boxed().toList());
    }

    private static void assertPlaces(Game<?> game) {
        var table = game.table();
        var places = Places.of(game);
        assertThat(places)
                .hasSize(table.winners().isEmpty() ? 0 : table.players().size());
        places.forEach((name, place) -> {
            assertThat(place == 1).isEqualTo(table.winners().contains(name));
            assertThat(place > table.active().size())
                    .isEqualTo(table.player(name).resigned());
        });
    }

    /** A listed action is accepted. Any other is refused, and changes nothing. */
    private static <G extends Game<G>> void check(Sitting<G> sitting, boolean listed, Consumer<Play<G>> request) {
        var play = sitting.play();
        if (listed) {
            request.accept(play);
            assertThat(play.moments()).isNotEmpty();
        } else {
            assertThatThrownBy(() -> request.accept(play)).isInstanceOf(Refusal.class);
            assertThat(play.moments()).isEmpty();
            assertThat(play.game()).isEqualTo(sitting.game());
        }
    }

    private static String choose(List<String> listed, Random random) {
        var action = listed.get(random.nextInt(listed.size()));
        return random.nextInt(ONE_IN.getOrDefault(action, 1)) == 0 ? action : choose(listed, random);
    }

    private static Map<String, Command> tableCommands(Table table, String newName, Random random) {
        var active = table.active();
        var someone = active.isEmpty()
                ? "Nobody"
                : active.get(random.nextInt(active.size())).name();
        var bot = !table.isPlaying() && random.nextInt(4) == 0 ? BotLevel.EASY : null;
        return Map.of(
                "players",
                new Command.Join(newName, bot, 0),
                "start",
                new Command.Start(),
                "resign",
                new Command.Resign(someone),
                "rematch",
                new Command.Rematch("next", false));
    }

    private static Settings anySettings(boolean lobby, Random random) {
        return new Settings(
                lobby ? Settings.Lobby.UNTIL_STARTED : Settings.Lobby.NONE,
                random.nextInt(1, 6),
                Settings.Order.values()[random.nextInt(2)],
                Settings.Access.OPEN,
                Settings.DicePolicy.values()[random.nextInt(2)],
                false,
                null,
                true);
    }

    private static Command anyRoll(Generala game, Random random) {
        var held = game.turn().dice().stream()
                .filter(die -> random.nextBoolean())
                .limit(4)
                .toList();
        return new GeneralaMove.Roll(null, Hold.ofFaces(held), ThrowInput.PLAIN);
    }

    private static Command anyScore(Generala game, Random random) {
        if (!game.table().isPlaying()) {
            return new GeneralaMove.WriteHand(null, game.rules().boxes().get(0), Hand.of(1, 1, 1, 1, 1), false);
        }
        if (!game.turn().hasDice()) {
            var open = game.rules().openOn(game.position().card());
            return new GeneralaMove.WriteHand(
                    null, open.get(random.nextInt(open.size())), Hand.of(2, 2, 2, 2, 2), false);
        }
        var options = game.position().options();
        return new GeneralaMove.Score(
                null, options.get(random.nextInt(options.size())).box());
    }
}
