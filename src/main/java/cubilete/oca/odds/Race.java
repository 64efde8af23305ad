package cubilete.oca.odds;

import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.oca.odds.Chances.Chance;
import cubilete.oca.odds.Chances.Method;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** All that can be worked out once for a board, and then tells the chances of any position on it. Immutable. */
public final class Race {

    /** Equal for games that can share a solve: it forgets what the chances do not depend on. */
    public record Key(Board board, int players) {

        /** Three players or more are all solved alike. */
        private static final int MANY = 3;

        public Key {
            var nameless = board.squares().stream()
                    .map(s -> new Square(s.number(), "", s.effect(), s.to(), s.rollAgain(), s.turns()))
                    .toList();
            board = new Board(
                    board.diceCount(),
                    board.dieFaces(),
                    board.dieFaces(),
                    Board.TurnOrder.STRICT,
                    board.occupied(),
                    nameless,
                    board.openings(),
                    board.lastSquare(),
                    board.exactFinish(),
                    board.oneDieFrom());
            players = Math.max(1, Math.min(players, MANY));
        }
    }

    private final Key key;
    private final Forecaster forecaster;
    private final long bytes;

    private Race(Key key) {
        var track = new Track(key.board());
        this.key = key;
        forecaster = exact(track, key.players()).orElseGet(() -> new Sampler(track));
        bytes = track.bytes() + forecaster.bytes();
    }

    /** A finished game needs no solve, so it gets the key of the cheapest. */
    public static Key keyFor(Oca game) {
        var table = game.table();
        return new Key(
                game.board(),
                table.status() == Status.FINISHED ? 1 : table.active().size());
    }

    public static Race solve(Key key) {
        return new Race(key);
    }

    public static Race solve(Board board, int activePlayers) {
        return solve(new Key(board, activePlayers));
    }

    /** If so, {@link #chances} only looks things up. If not, each call plays thousands of games. */
    public boolean isExact() {
        return !(forecaster instanceof Sampler);
    }

    /** About how much memory this holds. */
    public long bytes() {
        return bytes;
    }

    /** From the present position, play going round in order. A waiting game counts as started in the order listed. */
    public Chances chances(Oca game) {
        var table = game.table();
        if (table.status() == Status.FINISHED) {
            return chances(game, Method.EXACT, name -> table.winners().contains(name) ? 1 : 0, 0);
        }
        if (table.players().isEmpty()) {
            throw ErrorCode.NOT_ENOUGH_PLAYERS.because("oca.rule.no-odds");
        }
        if (!keyFor(game).equals(key)) {
            throw new IllegalArgumentException("This race was solved for another board or number of players");
        }
        var order = new ArrayList<>(table.active().stream().map(Player::name).toList());
        Collections.rotate(order, -order.indexOf(table.current().name()));
        var forecast = forecaster.from(order.stream().map(game::piece).toList());
        return chances(
                game,
                isExact() ? Method.EXACT : Method.SIMULATED,
                name -> order.contains(name) ? forecast.wins[order.indexOf(name)] : 0,
                forecast.margin);
    }

    private static Chances chances(Oca game, Method method, ToDoubleFunction<String> chanceOf, double margin) {
        var names = game.table().names();
        var players = names.stream()
                .map(name -> new Chance(name, tidy(chanceOf.applyAsDouble(name))))
                .toList();
        return new Chances(
                method, players, tidy(1 - names.stream().mapToDouble(chanceOf).sum()), margin);
    }

    /** Drops the noise of the arithmetic, so that what cannot happen is 0 and what must is 1. */
    private static double tidy(double chance) {
        return Math.max(0, Math.min(1, Math.round(chance * 1e11) / 1e11));
    }

    private static Optional<Forecaster> exact(Track track, int players) {
        if (players == 1) {
            return Optional.of(new Solitaire(track));
        }
        if (Solitaire.takesAges(track)) {
            return Optional.empty();
        }
        Optional<Forecaster> lanes = track.piecesAffectEachOther() ? Optional.empty() : Lanes.solve(track, players);
        return players == 2 ? lanes.or(() -> Duel.solve(track)) : lanes;
    }
}
