package cubilete.game.play;

import cubilete.engine.Command;
import cubilete.platform.access.Caller;

/** How much of the computer players' turns one change plays. The clocks play the rest. */
enum Pace {
    /** All of them, at the caller's expense. */
    REQUEST(Integer.MAX_VALUE),
    /** Enough for most tables, and little enough that every timeout is cheap. */
    TIMEOUT(100),
    RESUMPTION(500),
    /** None, since an owner that resigns a player is holding its own locks. */
    OWNER(0);

    final int events;

    Pace(int events) {
        this.events = events;
    }

    static Pace of(Command command, Caller caller) {
        if (command instanceof Command.TimeOut) {
            return TIMEOUT;
        } else if (command instanceof Command.Resume) {
            return RESUMPTION;
        }
        return command instanceof Command.Resign && caller.isService() ? OWNER : REQUEST;
    }
}
