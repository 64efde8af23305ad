package cubilete.platform.outbox;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Uninterruptibles;
import cubilete.platform.db.Daemon;
import cubilete.platform.db.Database;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.JobRunner;
import cubilete.platform.db.Sql;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Hands the outbox's notices to their followers. Every replica does: whoever locks a subject's first notice has all of
 * them. A notice is deleted only after its followers have committed.
 */
@Singleton
public class Dispatcher {
    private static final int SUBJECTS = 300;
    private static final int NOTICES = 3_000;

    /** Notices that gather meanwhile share one commit. */
    private static final int GATHER_MILLIS = 150;

    /** For those that another replica left. */
    private static final int POLL_MILLIS = 500;

    private static final Duration CATCH_UP = Duration.ofSeconds(5);

    /** The table is mostly dead rows, which statistics do not show. A lost deletion only brings a notice again. */
    private static final String SETTINGS = "set local enable_seqscan = off; set local synchronous_commit = off";

    private static final String TAKE = "select * from take_notices(?, ?)";

    private static final String DELETE = "delete from game_outbox where game_id = ? and seq <= ?";

    /** A second at first, and about a minute at most. Its later notices wait as long, so that no look passes over them. */
    private static final String POSTPONE = """
            update game_outbox set failures = failures + 1, due_at = now() + interval '1 second' * 2 ^ ? where game_id = ?""";

    private final Daemon daemon = new Daemon("outbox", this::pump);
    private final Semaphore wakeUp = new Semaphore(0);
    private final Lock turn = new ReentrantLock(true);
    private final Database database;
    private final JobRunner jobs;
    private final Instance<Follower> followers;

    /** The followers are found late, since they use the services that write notices. */
    Dispatcher(Database database, JobRunner jobs, @Any Instance<Follower> followers) {
        this.database = database;
        this.jobs = jobs;
        this.followers = followers;
    }

    /** The age in seconds of the oldest notice, among the first few thousand that are due. */
    public static double lag(Sql sql) {
        return sql.first(
                        "select extract(epoch from now() - min(made_at)) from (select made_at from game_outbox order by due_at limit ?) first",
                        row -> row.getDouble(1),
                        NOTICES)
                .orElseThrow();
    }

    /** Says that this replica has written a notice. */
    public void wake() {
        if (wakeUp.availablePermits() == 0) {
            wakeUp.release();
        }
    }

    /** Hands over a batch of what waits, for a caller who would rather not miss the latest. It promises nothing. */
    public void hurry() {
        if (Uninterruptibles.tryLockUninterruptibly(turn, Duration.ofSeconds(1))) {
            try {
                jobs.run("The outbox", this::dispatch);
            } finally {
                turn.unlock();
            }
        }
    }

    /** Waits until the notices that these subjects have now are handed over, by any replica. False if that takes too long. */
    public boolean catchUp(Collection<UUID> subjects) {
        var latest = seqs("max", subjects);
        long start = System.nanoTime();
        while (seqs("min", latest.keySet()).entrySet().stream()
                .anyMatch(first -> first.getValue() <= latest.getOrDefault(first.getKey(), 0))) {
            if (System.nanoTime() - start > CATCH_UP.toNanos()) {
                return false;
            }
            hurry();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
        }
        return true;
    }

    /** The "min" or "max" seq of each of the subjects that has a notice. */
    private Map<UUID, Integer> seqs(String extreme, Collection<UUID> subjects) {
        var query = "select game_id, " + extreme + "(seq) from game_outbox where game_id = any(?) group by 1";
        return subjects.isEmpty()
                ? Map.of()
                : ImmutableMap.copyOf(database.<List<Map.Entry<UUID, Integer>>>run(sql -> sql.list(
                        query, row -> Map.entry(Sql.id(row, "game_id"), row.getInt(2)), (Object) Sql.array(subjects))));
    }

    void start(@Observes StartupEvent event) {
        daemon.start();
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    private void pump() throws InterruptedException {
        wakeUp.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS);
        wakeUp.drainPermits();
        boolean backlog;
        turn.lock();
        try {
            backlog = jobs.call("The outbox", this::dispatch).orElse(false);
        } finally {
            turn.unlock();
        }
        if (backlog) {
            wake();
        } else {
            Thread.sleep(GATHER_MILLIS);
        }
    }

    /** Returns whether more may be waiting. */
    private boolean dispatch() {
        return database.onOneServer(() -> database.inTransaction(sql -> {
            sql.update(SETTINGS);
            var notices = sql.list(
                    TAKE,
                    row -> new Notice(
                            Sql.id(row, "game_id"), row.getInt("seq"), Sql.id(row, "topic"), row.getString("body")),
                    SUBJECTS,
                    NOTICES);
            grouped(notices, Notice::topic).forEach(ofTopic -> deliver(sql, ofTopic));
            return notices.size() == NOTICES
                    || grouped(notices, Notice::subject).size() == SUBJECTS;
        }));
    }

    /** When one subject fails its topic, each goes again alone, so that only that one waits. */
    private void deliver(Sql sql, List<Notice> notices) {
        var subjects = grouped(notices, Notice::subject);
        try {
            followers.forEach(follower -> follower.follow(notices.get(0).topic(), notices));
        } catch (RuntimeException e) {
            if (subjects.size() > 1 && !DatabaseErrors.isOutage(e)) {
                subjects.forEach(ofSubject -> deliver(sql, ofSubject));
            } else {
                postpone(sql, subjects, e);
            }
            return;
        }
        sql.updateEach(DELETE, subjects, ofSubject -> {
            var last = ofSubject.get(ofSubject.size() - 1);
            return Sql.values(last.subject(), last.seq());
        });
    }

    private static void postpone(Sql sql, Collection<List<Notice>> subjects, RuntimeException failure) {
        JobRunner.report("A notice", failure);
        for (var notices : subjects) {
            var subject = notices.get(0).subject();
            long failures = sql.number("select max(failures) from game_outbox where game_id = ?", subject);
            sql.update(POSTPONE, Math.min(failures, 6), subject);
        }
    }

    private static Collection<List<Notice>> grouped(List<Notice> notices, Function<Notice, UUID> key) {
        return notices.stream()
                .collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
