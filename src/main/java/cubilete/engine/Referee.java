package cubilete.engine;

import cubilete.dice.Dice;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of the table: starting, taking turns and resigning. {@link Seating} has those of joining. */
final class Referee {

    private static final int TIMEOUTS_TO_RESIGN = 3;

    private Referee() {}

    static <G extends Game<G>> List<Event> decide(Game<G> game, Command command, Dice dice) {
        var events = new ArrayList<>(dispatch(game, command, dice));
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
        if (Seating.isOpen(game)) {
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

    private static List<Event> dispatch(Game<?> game, Command command, Dice dice) {
        var table = game.table();
        if (command instanceof Command.Rematch rematch) {
            return List.of(rematch(table, rematch));
        } else if (command instanceof Command.Correction correction) {
            requireCorrectable(table);
            return List.of(game.correct(correction));
        }
        table.requireUnfinished();
        if (command instanceof Command.Move move) {
            return game.judge(move, mover(game, move).name(), dice);
        } else if (command instanceof Command.Join join) {
            return List.of(Seating.join(game, join));
        } else if (command instanceof Command.Rejoin rejoin) {
            return List.of(Seating.rejoin(table, rejoin));
        } else if (command instanceof Command.Invite invite) {
            return List.of(Seating.invite(table, invite));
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

    private static void requireCorrectable(Table table) {
        if (!table.settings().allowsUndo()) {
            throw ErrorCode.NOT_ALLOWED.because(
                    table.settings().owned() ? "rule.fair-dice-are-final" : "rule.scores-are-final");
        }
        if (table.isClosedForGood()) {
            throw ErrorCode.GAME_FINISHED.because("rule.closed-for-good");
        }
        if (table.status() == Status.WAITING) {
            throw ErrorCode.GAME_NOT_STARTED.because("rule.not-started");
        }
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
            throw Reason.MISSING.at("player", "field.who-leaves");
        }
        var guest = Optional.ofNullable(name)
                .flatMap(typed -> Names.find(typed, table.expected()))
                .filter(table.invited()::contains);
        if (guest.isPresent()) {
            return List.of(new Event.Left(guest.get()));
        }
        var player = name == null ? table.current() : table.player(name);
        if (player.resigned()) {
            throw ErrorCode.UNKNOWN_PLAYER.because("rule.already-resigned", "player", player.name());
        }
        return table.isPlaying()
                ? resignation(table, new Event.Resigned(player.name(), Event.Resigned.Cause.PLAYER))
                : List.of(new Event.Left(player.name()));
    }

    private static List<Event> resignation(Table table, Event.Resigned resigned) {
        var rest = table.evolve(resigned).active().stream().map(Player::name).toList();
        return rest.size() > 1 ? List.of(resigned) : List.of(resigned, new Event.Finished(EndReason.RESIGNATION, rest));
    }

    private static List<Event> timeOut(Table table) {
        table.requirePlaying();
        var player = table.current();
        var events = new ArrayList<Event>(List.of(new Event.TimedOut(player.name())));
        if (player.timeouts() + 1 >= TIMEOUTS_TO_RESIGN) {
            events.addAll(resignation(table, new Event.Resigned(player.name(), Event.Resigned.Cause.TIMEOUT)));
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
