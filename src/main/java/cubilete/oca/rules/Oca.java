package cubilete.oca.rules;

import cubilete.dice.Dice;
import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Player;
import cubilete.engine.Settings;
import cubilete.engine.Table;
import cubilete.oca.rules.Leg.Cause;
import cubilete.oca.rules.OcaEvent.Wait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game of Oca. */
public record Oca(Table table, Board board, Map<String, Piece> pieces) implements Game<Oca> {

    public static Oca of(Settings settings, Board board) {
        return new Oca(Table.empty(settings), board, Map.of());
    }

    @Override
    public Oca unplayed() {
        return of(table.settings(), board);
    }

    public Piece piece(String player) {
        return pieces.getOrDefault(player, Piece.AT_START);
    }

    @Override
    public int score(String player) {
        return piece(player).square();
    }

    /** A computer player cannot tell when to move unless there are turns. */
    @Override
    public boolean freeOrder() {
        return board.turnOrder() == Board.TurnOrder.FREE
                && table.players().stream().allMatch(Player::isPerson);
    }

    /** Why this player cannot throw, if they cannot. */
    public Optional<Wait> waiting(String player) {
        if (piece(player).rest() > 0) {
            return Optional.of(Wait.REST);
        }
        return isTrapped(player) ? Optional.of(Wait.TRAP) : Optional.empty();
    }

    @Override
    public List<String> moves() {
        return List.of("move");
    }

    @Override
    public List<Event> judge(Command.Move move, String player, Dice dice) {
        int from = piece(player).square();
        var thrown = ((OcaMove) move)
                .input()
                .onto(table, board.diceFrom(from), board.dieFaces(), board.maxSuppliedDie(), dice);
        var route = route(player, from, thrown.thrown());
        boolean prank = board.occupied() == Board.Occupied.PRANK && route.end() != Board.START && route.end() != from;
        boolean trapped = board.isTrap(route.end())
                && (prank || othersOn(route.end(), player).isEmpty());
        var events = new ArrayList<Event>();
        events.add(new OcaEvent.Rolled(
                player, thrown, route.rollAgain() && route.end() != board.lastSquare() && !trapped));
        route.legs().forEach(leg -> events.add(new OcaEvent.Moved(player, leg)));
        if (prank) {
            var back = new Leg(route.end(), from, Cause.PRANK);
            othersOn(route.end(), player).forEach(other -> events.add(new OcaEvent.Moved(other, back)));
        }
        if (route.rest() > 0) {
            events.add(new OcaEvent.Rested(player, route.end(), route.rest()));
        }
        if (route.end() == board.lastSquare()) {
            events.add(new Event.Finished(EndReason.COMPLETED, List.of(player)));
        } else {
            events.addAll(trapsSprungBy(events));
        }
        return events;
    }

    @Override
    public Optional<Event> consequence() {
        if (table.active().stream().allMatch(player -> isTrapped(player.name()))) {
            return Optional.of(new Event.Finished(EndReason.ALL_TRAPPED, List.of()));
        }
        var player = table.current().name();
        return waiting(player)
                .map(reason -> new OcaEvent.Skipped(player, piece(player).square(), reason));
    }

    @Override
    public Oca evolve(Event event) {
        if (event instanceof OcaEvent.Rolled rolled) {
            var thrown = table.afterThrow(rolled.player(), rolled.thrown());
            return new Oca(rolled.rollAgain() ? thrown : thrown.endTurn(rolled.player()), board, pieces);
        } else if (event instanceof OcaEvent.Moved moved) {
            return place(
                    table,
                    moved.player(),
                    moved.leg().to(),
                    piece(moved.player()).rest());
        } else if (event instanceof OcaEvent.Rested rested) {
            return place(table, rested.player(), rested.square(), rested.turns());
        } else if (event instanceof OcaEvent.Skipped skipped) {
            int rest = Math.max(0, piece(skipped.player()).rest() - 1);
            return place(table.skipTurn(skipped.player()), skipped.player(), skipped.square(), rest);
        } else if (event instanceof Event.Joined joined) {
            return place(table.evolve(event), joined.player(), joined.position(), 0);
        } else if (event instanceof Event.Left left) {
            var others = new HashMap<>(pieces);
            others.remove(left.player());
            return new Oca(table.evolve(event), board, Map.copyOf(others));
        }
        return new Oca(table.evolve(event), board, pieces);
    }

    /** The piece's own route, turned back if it ends where it may not. */
    private Route route(String player, int from, List<Integer> dice) {
        var route = Route.of(board, from, dice);
        boolean blocked = board.occupied() == Board.Occupied.BLOCKED
                && !board.isTrap(route.end())
                && !othersOn(route.end(), player).isEmpty();
        if (!blocked) {
            return route;
        }
        var legs = new ArrayList<>(route.legs());
        legs.add(new Leg(route.end(), from, Cause.BLOCKED));
        return new Route(legs, 0, false);
    }

    /** Being trapped follows from where the pieces stand; these events only announce the change. */
    private List<Event> trapsSprungBy(List<Event> move) {
        var after = this;
        for (var event : move) {
            after = after.evolve(event);
        }
        var changes = new ArrayList<Event>();
        for (var player : table.active()) {
            var name = player.name();
            if (after.isTrapped(name)
                    && !(isTrapped(name)
                            && piece(name).square() == after.piece(name).square())) {
                changes.add(new OcaEvent.Trapped(name, after.piece(name).square()));
            } else if (isTrapped(name) && !after.isTrapped(name)) {
                changes.add(new OcaEvent.Released(name, piece(name).square()));
            }
        }
        return changes;
    }

    private boolean isTrapped(String player) {
        int square = piece(player).square();
        return board.isTrap(square) && othersOn(square, player).isEmpty();
    }

    private List<String> othersOn(int square, String player) {
        return table.active().stream()
                .map(Player::name)
                .filter(other -> !other.equals(player) && piece(other).square() == square)
                .toList();
    }

    private Oca place(Table newTable, String player, int square, int rest) {
        var placed = new HashMap<>(pieces);
        placed.put(player, new Piece(square, rest));
        return new Oca(newTable, board, Map.copyOf(placed));
    }
}
