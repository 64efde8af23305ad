package cubilete.engine;

import static java.util.Objects.requireNonNull;

import cubilete.error.ErrorCode;
import cubilete.text.Words;

/** The rules of who may take a seat. */
final class Seating {

    private Seating() {}

    /** Whether someone may still join. */
    static boolean isOpen(Game<?> game) {
        var table = game.table();
        if (table.settings().isByInvitation()) {
            return !table.invited().isEmpty();
        }
        return !table.isFull() && (table.status() == Status.WAITING || (table.isPlaying() && game.freeOrder()));
    }

    static Event join(Game<?> game, Command.Join join) {
        var table = game.table();
        var name = join.name() != null ? join.name() : botName(table, requireNonNull(join.bot()));
        if (Names.isLikeAny(name, table.settings().owned() ? table.expected() : table.names())) {
            throw ErrorCode.PLAYER_EXISTS.because("rule.player-exists", "player", name);
        }
        if (table.isPlaying() && !(game.freeOrder() && join.bot() == null)) {
            throw ErrorCode.GAME_STARTED.because("rule.too-late-to-join");
        }
        // In a game with an owner it depends on who asks.
        if (table.settings().isByInvitation() && !table.settings().owned()) {
            throw ErrorCode.NOT_ALLOWED.because("rule.by-invitation");
        }
        requireRoom(table);
        if (join.position() != 0) {
            table.settings().requireOwnDice("position");
        }
        return new Event.Joined(name, join.bot(), join.position());
    }

    static Event rejoin(Table table, Command.Rejoin rejoin) {
        requireUnseated(table, rejoin.name());
        return new Event.Joined(rejoin.name(), rejoin.bot(), 0);
    }

    static Event invite(Table table, Command.Invite invite) {
        requireUnseated(table, invite.name());
        if (table.invited().contains(invite.name())) {
            throw ErrorCode.PLAYER_EXISTS.because("rule.player-exists", "player", invite.name());
        }
        return new Event.Invited(invite.name());
    }

    private static void requireUnseated(Table table, String name) {
        if (table.names().contains(name)) {
            throw ErrorCode.PLAYER_EXISTS.because("rule.player-exists", "player", name);
        }
        if (table.isPlaying()) {
            throw ErrorCode.GAME_STARTED.because("rule.too-late-to-join");
        }
        if (!table.invited().contains(name)) {
            requireRoom(table);
        }
    }

    private static void requireRoom(Table table) {
        if (table.expected().size() >= table.settings().maxPlayers()) {
            throw ErrorCode.GAME_FULL.because(
                    "rule.full", "count", table.settings().maxPlayers());
        }
    }

    private static String botName(Table table, BotLevel level) {
        return Names.unlike(level.name().charAt(0) + Words.of(level).substring(1) + " bot", table.expected());
    }
}
