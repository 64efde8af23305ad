package cubilete.oca.odds;

import static cubilete.oca.rules.Board.Occupied.SHARE;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.dice.Seed;
import cubilete.engine.EndReason;
import cubilete.engine.Settings;
import cubilete.oca.odds.Chances.Method;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Board.Occupied;
import cubilete.oca.rules.Boards;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaSitting;
import cubilete.oca.rules.Piece;
import cubilete.oca.rules.Square;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The rules, the fast loop and the exact methods check one another on random boards. */
class AgreementTest {

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void theFastLoopPlaysTheSameGamesAsTheRules(@ForAll long seed) {
        var random = new Random(seed);
        assertSameGame(Boards.random(random, random.nextBoolean() ? 3 : 99), random.nextInt(1, 7), seed);
    }

    @Property(tries = 6, seed = "4", shrinking = ShrinkingMode.OFF)
    void bothStopAtTheSameEventWhenAGameIsTooLong(@ForAll long seed) {
        var board = Boards.of(
                1,
                2,
                Occupied.values()[Math.floorMod(seed, 3)],
                Boards.every(
                        1,
                        1,
                        62,
                        number ->
                                number % 2 == 0 ? Square.jump(number, "", 0, false) : Square.rest(number, "", number)));
        assertSameGame(board, 2, seed).assertEnded(EndReason.EVENT_LIMIT);
    }

    @Property(tries = 50, seed = "5", shrinking = ShrinkingMode.OFF, maxDiscardRatio = 2)
    void exactChancesAgreeWithSimulation(@ForAll long seed) {
        var random = new Random(seed);
        var track = new Track(Boards.random(random, 4));
        var pieces = anyPieces(track, random.nextInt(1, track.piecesAffectEachOther() ? 3 : 8), random);
        var tally = new Tally(track, pieces, Seed.of("agreement"));
        while (tally.games() < 10_000 && tally.events() < 4_000_000) {
            tally.playOne();
        }
        // Exact chances know no limit of events, so leave out boards where it cuts off games that could be won.
        Assume.that(tally.meanMoves() < 500);
        var game = new Oca(
                seated(track.board, pieces.size(), seed).table(),
                track.board,
                IntStream.range(0, pieces.size()).boxed().collect(toMap(seat -> "Player " + seat, pieces::get)));
        var exact = Race.solve(Race.keyFor(game)).chances(game);
        // One figure in twenty falls outside a 95% margin, and one in ten thousand outside twice that.
        var margin = within(2 * tally.margin());
        assertThat(exact.method()).isEqualTo(Method.EXACT);
        assertThat(exact.players().stream()
                        .mapToDouble(Chances.Chance::probability)
                        .toArray())
                .containsExactly(tally.winShares(), margin);
        assertThat(exact.draw()).isCloseTo(tally.drawShare(), margin);
    }

    @Property(tries = 25, seed = "6", shrinking = ShrinkingMode.OFF)
    void bothExactMethodsAgreeWhereBothApply(@ForAll long seed) {
        var random = new Random(seed);
        var any = Boards.random(random, 4);
        var squares = any.squares().stream()
                .filter(square -> !any.isTrap(square.number()))
                .toList();
        var track = new Track(Boards.ending(
                Boards.of(any.diceCount(), any.dieFaces(), SHARE, squares), any.lastSquare(), any.exactFinish()));
        var pieces = anyPieces(track, 2, random);
        assertThat(Lanes.solve(track, 2).orElseThrow().from(pieces).wins)
                .containsExactly(Duel.solve(track).orElseThrow().from(pieces).wins, within(1e-9));
    }

    private static OcaSitting assertSameGame(Board board, int players, long seed) {
        var game = seated(board, players, seed);
        game.start();
        while (game.table().isPlaying()) {
            game.roll();
        }
        var track = new Track(board);
        var dice = new Random(seed);
        var playout = new Playout(
                track, Collections.nCopies(players, Piece.AT_START), () -> dice.nextInt(track.throwCount()));
        int winner = playout.play();
        assertThat(game.table().winners()).isEqualTo(winner == Playout.DRAW ? List.of() : List.of("Player " + winner));
        assertThat(playout.moves()).isEqualTo(game.table().progress().throwCount());
        if (game.table().result().reason() != EndReason.EVENT_LIMIT) {
            assertThat(game.history().entries()).hasSize(playout.events() + 1);
        }
        return game;
    }

    /** A waiting game whose dice fall as the fast loop's do from the same seed. */
    private static OcaSitting seated(Board board, int players, long seed) {
        var random = new Random(seed);
        var possible = board.possibleThrows(Board.START);
        var game = new OcaSitting(Settings.CASUAL, board, occasion -> {
            var dice = possible.get(random.nextInt(possible.size())).iterator();
            return faces -> dice.next();
        });
        IntStream.range(0, players).forEach(seat -> game.seat("Player " + seat));
        return game;
    }

    private static List<Piece> anyPieces(Track track, int count, Random random) {
        int longest = IntStream.of(track.rests).max().orElseThrow();
        boolean pranks = track.board.occupied() == Occupied.PRANK;
        return random.ints(count, 0, track.goal).boxed().toList().stream()
                .map(square -> new Piece(square, random.nextInt(1 + (pranks ? longest : track.rests[square]))))
                .toList();
    }
}
