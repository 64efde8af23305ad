package cubilete.game.stream;

import cubilete.game.store.EventRepository;
import cubilete.game.store.GameRepository;
import cubilete.text.Language;
import io.vertx.core.buffer.Buffer;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** The watchers of one game on this replica. Those at the same place share one read of the log. */
final class GameWatchers {

    /** A watcher who is further behind is catching up again. */
    private static final int LIVE_LAG = 256;

    final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

    private final EventRepository events;
    private final Executor catchUp;
    private final Runnable wake;
    private volatile int version;
    private volatile boolean closing;

    /** {@code wake} asks for another {@link #feed}. */
    GameWatchers(EventRepository events, Executor catchUp, Runnable wake) {
        this.events = events;
        this.catchUp = catchUp;
        this.wake = wake;
    }

    /** To be asked before the head is read: one who comes later may rightly know of a later event. */
    List<Watcher> ready() {
        return watchers.stream().filter(Watcher::isReady).toList();
    }

    /** Sends each the next page of what they lack: at once to those who are live, and to the others in their turn. */
    void feed(List<Watcher> ready, GameRepository.Head head, Instant now) {
        version = head.version();
        closing = head.isClosed(now);
        ready.stream().collect(Collectors.groupingBy(Watcher::cursor)).forEach((cursor, group) -> {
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

    private void sendQueued(List<Watcher> group, LogCursor cursor, GameRepository.Head head) {
        try {
            send(group, cursor, head);
        } catch (RuntimeException e) {
            group.forEach(Watcher::unqueue);
            throw e;
        }
    }

    private void send(List<Watcher> group, LogCursor cursor, GameRepository.Head head) {
        var step = cursor.advance(head, events);
        var byLanguage = new EnumMap<Language, Buffer>(Language.class);
        for (var watcher : group) {
            var frames = byLanguage.computeIfAbsent(
                    watcher.wording.language(), any -> Buffer.buffer(step.frames(watcher.wording)));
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
