package cubilete.platform.job;

import cubilete.platform.db.DatabaseErrors;
import java.sql.SQLException;

/** A background thread that repeats one step, and outlives the database's bad moments. */
public final class Daemon {

    /** One round of work. It should block while there is none. */
    @FunctionalInterface
    public interface Step {
        void run() throws InterruptedException, SQLException;
    }

    private static final int PAUSE_MILLIS = 500;

    private final Thread thread;
    private final Step step;
    private volatile boolean running = true;

    public Daemon(String name, Step step) {
        this.step = step;
        thread = new Thread(this::repeat, name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public void stop() {
        running = false;
        thread.interrupt();
    }

    private void repeat() {
        try {
            while (running) {
                try {
                    step.run();
                } catch (SQLException | RuntimeException e) {
                    if (running) {
                        DatabaseErrors.report(thread.getName(), e);
                    }
                    Thread.sleep(PAUSE_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
