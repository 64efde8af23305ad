package cubilete.platform.job;

import static java.util.stream.Collectors.groupingBy;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Does what is due, so that whatever one client leaves behind holds up nobody else.
 *
 * <p>Each task has a lane, which stands for the client that it came from. The queue looks for tasks at intervals, and
 * lines them up with the first of every lane in front, then the second of every lane, and so on. Each look replaces the
 * line, so a newcomer never waits behind a backlog. Every replica has its own queue, so a task must bear being done twice.
 *
 * @param <T> a task
 */
public final class WorkQueue<T extends WorkQueue.Task> {

    /** Something that is due. Two with one id never run at once on a replica. */
    public interface Task {
        UUID id();

        int lane();
    }

    private final Set<UUID> underWay = ConcurrentHashMap.newKeySet();
    private final Cache<UUID, Boolean> resting =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(5)).build();
    private final JobRunner jobs;
    private final String name;
    private final Predicate<T> step;
    private final Executor threads;
    private final Semaphore idleThreads;
    private volatile Queue<T> line = new ConcurrentLinkedQueue<>();

    /** {@code step} does a short piece of one task, and returns whether more of it can be done at once. */
    public WorkQueue(JobRunner jobs, String name, int threadCount, Predicate<T> step) {
        this.jobs = jobs;
        this.name = name;
        this.step = step;
        threads = jobs.threads(name, threadCount);
        idleThreads = new Semaphore(threadCount);
    }

    /** {@code look} gives each lane's tasks in the order in which they are to be done. */
    public void start(Duration pause, Supplier<List<T>> look) {
        jobs.every(name, pause, () -> {
            var due = look.get();
            line = new ConcurrentLinkedQueue<>(inTurns(due));
            for (int started = 0; started < due.size() && idleThreads.tryAcquire(); started++) {
                threads.execute(this::drain);
            }
            return false;
        });
    }

    static <T extends Task> List<T> inTurns(List<T> due) {
        var lanes = new ArrayList<>(due.stream()
                .collect(groupingBy(Task::lane, Collectors.toCollection(ArrayDeque::new)))
                .values());
        Collections.shuffle(lanes);
        var turns = new ArrayDeque<>(lanes);
        var line = new ArrayList<T>();
        while (!turns.isEmpty()) {
            var lane = turns.remove();
            line.add(lane.remove());
            if (!lane.isEmpty()) {
                turns.add(lane);
            }
        }
        return line;
    }

    private void drain() {
        try {
            for (T task = line.poll(); task != null; task = line.poll()) {
                if (resting.getIfPresent(task.id()) == null && underWay.add(task.id())) {
                    run(task);
                }
            }
        } finally {
            idleThreads.release();
        }
    }

    private void run(T task) {
        boolean hasMore;
        try {
            hasMore = jobs.call(name, () -> attempt(task)).orElse(false);
        } finally {
            underWay.remove(task.id());
        }
        if (hasMore) {
            line.add(task);
        }
    }

    /** A fault of ours would come again at every look, and fill the log. */
    private boolean attempt(T task) {
        try {
            return step.test(task);
        } catch (Exception e) {
            if (!JobRunner.passes(e)) {
                resting.put(task.id(), true);
            }
            throw e;
        }
    }
}
