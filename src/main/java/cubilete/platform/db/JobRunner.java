package cubilete.platform.db;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Runs background work that will be tried again anyway, and keeps a stop from closing the database under it. */
@Singleton
public class JobRunner {

    private final ReadWriteLock running = new ReentrantReadWriteLock();
    private volatile boolean stopping;

    public void run(String name, Runnable job) {
        running.readLock().lock();
        try {
            if (!stopping) {
                job.run();
            }
        } catch (RuntimeException e) {
            DatabaseErrors.report(name, e);
        } finally {
            running.readLock().unlock();
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        if (running.writeLock().tryLock(5, TimeUnit.SECONDS)) {
            running.writeLock().unlock();
        }
    }
}
