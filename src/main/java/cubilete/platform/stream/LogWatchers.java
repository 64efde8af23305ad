package cubilete.platform.stream;

import cubilete.text.Language;
import io.vertx.core.buffer.Buffer;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** The watchers of one log on this replica. Those at the same place share one read of the log. */
final class LogWatchers {

    /** A watcher who is further behind is catching up again. */
    private static final int LIVE_LAG = 256;

    final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

    final EventLog log;
    private final Executor catchUp;
    private final Runnable wake;
    private volatile long version;
    private volatile boolean closing;

    /** {@code wake} asks for another {@link #feed}. */
    LogWatchers(EventLog log, Executor catchUp, Runnable wake) {
        this.log = log;
        this.catchUp = catchUp;
        this.wake = wake;
    }

    /** To be asked before the head is read: one who comes later may rightly know of a later event. */
    List<Watcher> ready() {
        return watchers.stream().filter(Watcher::isReady).toList();
    }

    /** Sends each the next page of what they lack: at once to those who are live, and to the others in their turn. */
    void feed(List<Watcher> ready, EventLog.Head head, Instant now) {
        version = head.version();
        closing = head.isClosed(now);
        admitted(ready, head).stream()
                .collect(Collectors.groupingBy(Watcher::cursor))
                .forEach((cursor, group) -> {
                    if (cursor.isLevelWith(head)) {
                        group.forEach(closing ? Watcher::close : Watcher::goLive);
                    } else if (head.version() - cursor.seq() <= LIVE_LAG
                            && group.stream().anyMatch(Watcher::isLive)) {
                        send(group, cursor, head);
                    } else {
                        group.forEach(Watcher::queue);
                        catchUp.execute(() -> sendQueued(group, cursor, head));
                    }
                });
        // A write that ended while the head was being read knew only the old version.
        watchers.stream()
                .filter(Watcher::isReady)
                .filter(watcher -> watcher.cursor().seq() < version)
                .findAny()
                .ifPresent(behind -> wake.run());
    }

    void tend() {
        watchers.forEach(watcher -> watcher.tend(() -> afterWrite(watcher)));
    }

    void close() {
        watchers.forEach(Watcher::close);
    }

    /** Ends the streams of those who may no longer read the log, and returns the others. */
    private List<Watcher> admitted(List<Watcher> ready, EventLog.Head head) {
        var inDoubt = ready.stream()
                .filter(watcher -> watcher.accessVersion != head.accessVersion())
                .toList();
        if (inDoubt.isEmpty()) {
            return ready;
        }
        var allowed = Set.copyOf(log.admitted(
                head.id(), inDoubt.stream().map(watcher -> watcher.caller).toList()));
        for (var watcher : inDoubt) {
            if (allowed.contains(watcher.caller)) {
                watcher.accessVersion = head.accessVersion();
            } else {
                watcher.close();
            }
        }
        return ready.stream()
                .filter(watcher -> watcher.accessVersion == head.accessVersion())
                .toList();
    }

    private void sendQueued(List<Watcher> group, LogCursor cursor, EventLog.Head head) {
        try {
            send(group, cursor, head);
        } catch (RuntimeException e) {
            group.forEach(Watcher::unqueue);
            throw e;
        }
    }

    private void send(List<Watcher> group, LogCursor cursor, EventLog.Head head) {
        var step = cursor.advance(head, log);
        var byLanguage = new EnumMap<Language, Buffer>(Language.class);
        for (var watcher : group) {
            var wording = watcher.wording;
            var frames = wording.only() != null
                    ? Buffer.buffer(step.frames(wording))
                    : byLanguage.computeIfAbsent(wording.language(), any -> Buffer.buffer(step.frames(wording)));
            if (step.next().isLevelWith(head)) {
                watcher.goLive();
            }
            watcher.send(frames, step.next(), () -> afterWrite(watcher));
        }
    }

    private void afterWrite(Watcher watcher) {
        if (closing || watcher.cursor().seq() < version) {
            wake.run();
        }
    }
}
