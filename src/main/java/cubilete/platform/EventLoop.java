package cubilete.platform;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.concurrent.Executor;

/**
 * A move is first tried on the thread that read its request. That thread serves many others, so nothing on it may wait or
 * work for long. Code that would do so calls {@link #leave}, and the move starts again on a worker. Hibernate and
 * transactions refuse that thread by themselves, to the same effect.
 */
public final class EventLoop {

    private static final class Left extends RuntimeException {
        private static final long serialVersionUID = 1;

        Left() {
            super("This work needs a worker thread", null, false, false);
        }
    }

    private EventLoop() {}

    public static boolean isHere() {
        return Context.isOnEventLoopThread();
    }

    /** For coming back to it. */
    public static Executor current() {
        var context = Vertx.currentContext();
        return task -> context.runOnContext(nothing -> task.run());
    }

    /** Does nothing on any other thread. Call it before anything is stored or paid for. */
    public static void leave() {
        if (isHere()) {
            throw new Left();
        }
    }
}
