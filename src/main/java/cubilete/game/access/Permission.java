package cubilete.game.access;

import cubilete.engine.Command;

/** Whom an act is open to. In a game without seats, anyone counts as player and host. */
public enum Permission {
    ANYONE,
    PLAYER,
    /** Those who may change the past: an owner's stewards, or without an owner any player. */
    REFEREE,
    HOST,
    /** The host, or any player once the host has let the game wait too long. */
    STARTER,
    SERVICE;

    public static Permission neededFor(Command command) {
        if (command instanceof Command.Join join) {
            return join.bot() == null ? ANYONE : HOST;
        } else if (command instanceof Command.Start) {
            return STARTER;
        } else if (command instanceof Command.TimeOut
                || command instanceof Command.Resume
                || command instanceof Command.Invite
                || command instanceof Command.Rejoin) {
            return SERVICE;
        } else if (command instanceof Command.Correction || command instanceof Command.Undo) {
            return REFEREE;
        } else if (command instanceof Command.Move
                || command instanceof Command.Resign
                || command instanceof Command.Rematch) {
            return PLAYER;
        }
        throw new IllegalArgumentException("Nobody is permitted " + command.getClass());
    }
}
