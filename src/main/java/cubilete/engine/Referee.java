package cubilete.engine;

import static java.util.Objects.requireNonNull;

import cubilete.dice.Dice;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The rules of the table: joining, starting, taking turns and resigning. */
final class Referee {

    private static final int TIMEOUTS_TO_RESIGN = 3;

    private Referee() {}

    static <G extends Game<G>> List<Event> decide(Game<G> game, Command command, Dice dice) {
        var events = new ArrayList<>(judge(game, command, dice));
        var state = game;
        for (int i = 0; i < events.size(); i++) {
            state = state.evolve(events.get(i));
            if (i == events.size() - 1 && state.table().isPlaying()) {
                state.consequence().ifPresent(events::add);
            }
        }
        return List.copyOf(events);
    }

    static List<String> actions(Game<?> game) {
        var table = game.table();
        boolean seated = !table.players().isEmpty();
        boolean waiting = table.status() == Status.WAITING;
        var actions = new ArrayList<String>();
        if (table.isPlaying() || (table.startsOnFirstMove() && seated)) {
            actions.addAll(game.moves());
        }
        if (!table.isFull() && (waiting || (table.isPlaying() && game.freeOrder()))) {
            actions.add("players");
        }
        if (seated && waiting) {
            actions.add("start");
        }
        if (seated) {
            actions.add(table.status() == Status.FINISHED ? "rematch" : "resign");
        }
        if (table.canUndo()) {
            actions.add("undo");
        }
        return List.copyOf(actions);
    }

    private static List<Event> judge(Game<?> game, Command command, Dice dice) {
        var table = game.table();
        if (command instanceof Command.Rematch rematch) {
            return List.of(rematch(table, rematch));
        }
        table.requireUnfinished();
        if (command instanceof Command.Move move) {
            return game.judge(move, mover(game, move).name(), dice);
        } else if (command instanceof Command.Join join) {
            return List.of(join(game, join));
        } else if (command instanceof Command.Resign resign) {
            return resign(table, resign);
        } else if (command instanceof Command.TimeOut) {
            return timeOut(table);
        } else if (command instanceof Command.Start) {
            return List.of(start(table, dice));
        }
        throw new IllegalArgumentException("No rule decides " + command.getClass());
    }

    private static Player mover(Game<?> game, Command.Move move) {
        var table = game.table();
        table.requirePlaying();
        var name = move.player();
        var current = table.current();
        var mover = name == null ? current : table.player(name);
        if (mover.resigned()) {
            throw ErrorCode.NOT_YOUR_TURN.because("rule.has-resigned", "player", mover.name());
        }
        if (!game.freeOrder() && !mover.equals(current)) {
            throw ErrorCode.NOT_YOUR_TURN.because(
                    "rule.not-your-turn", "player", mover.name(), "current", current.name());
        }
        return mover;
    }

    private static Event join(Game<?> game, Command.Join join) {
        var table = game.table();
        var name = join.name() != null ? join.name() : botName(table, requireNonNull(join.bot()));
        if (table.find(name).isPresent()) {
            throw ErrorCode.PLAYER_EXISTS.because("rule.player-exists", "player", name);
        }
        if (table.isPlaying() && !(game.freeOrder() && join.bot() == null)) {
            throw ErrorCode.GAME_STARTED.because("rule.too-late-to-join");
        }
        if (table.isFull()) {
            throw ErrorCode.GAME_FULL.because(
                    "rule.full", "count", table.settings().maxPlayers());
        }
        if (join.position() != 0) {
            table.settings().requireOwnDice("position");
        }
        return new Event.Joined(name, join.bot(), join.position());
    }

    private static String botName(Table table, BotLevel level) {
        var base = level.name().charAt(0) + Words.of(level).substring(1) + " bot";
        var name = base;
        for (int number = 2; table.find(name).isPresent(); number++) {
            name = base + " " + number;
        }
        return name;
    }

    private static Event start(Table table, Dice dice) {
        if (table.isPlaying()) {
            throw ErrorCode.GAME_STARTED.because("rule.already-started");
        }
        requirePlayers(table);
        boolean drawn = table.settings().order() == Settings.Order.DRAWN;
        return new Event.Started(drawn ? dice.drawOrder(table.names()) : table.names());
    }

    private static List<Event> resign(Table table, Command.Resign resign) {
        var name = resign.player();
        if (name == null && !table.isPlaying() && table.players().size() != 1) {
            throw Refusal.invalid("player", "field.who-leaves");
        }
        var player = name == null ? table.current() : table.player(name);
        if (player.resigned()) {
            throw ErrorCode.UNKNOWN_PLAYER.because("rule.already-resigned", "player", player.name());
        }
        return table.isPlaying() ? resignation(table, player) : List.of(new Event.Left(player.name()));
    }

    private static List<Event> resignation(Table table, Player player) {
        var resigned = new Event.Resigned(player.name());
        var rest = table.evolve(resigned).active().stream().map(Player::name).toList();
        return rest.size() > 1 ? List.of(resigned) : List.of(resigned, new Event.Finished(EndReason.RESIGNATION, rest));
    }

    private static List<Event> timeOut(Table table) {
        table.requirePlaying();
        var player = table.current();
        var events = new ArrayList<Event>(List.of(new Event.TimedOut(player.name())));
        if (player.timeouts() + 1 >= TIMEOUTS_TO_RESIGN) {
            events.addAll(resignation(table, player));
        }
        return events;
    }

    private static Event rematch(Table table, Command.Rematch rematch) {
        if (table.status() != Status.FINISHED) {
            throw ErrorCode.GAME_NOT_FINISHED.because("rule.not-finished");
        }
        requirePlayers(table);
        return new Event.Rematched(rematch.rematchId());
    }

    private static void requirePlayers(Table table) {
        if (table.players().isEmpty()) {
            throw ErrorCode.NOT_ENOUGH_PLAYERS.because("rule.nobody-seated");
        }
    }
}
