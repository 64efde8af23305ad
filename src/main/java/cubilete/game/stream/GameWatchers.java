package cubilete.game.stream;

import static java.util.stream.Collectors.joining;

import cubilete.game.store.EventRepository;
import cubilete.game.store.GameRepository;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The watchers of one game on this replica. Those who have seen the same events share one read of the log. */
final class GameWatchers {

    /** Bounds what is held for a watcher who stops reading. */
    private static final int PAGE = 100;

    final Set<Watcher> watchers = ConcurrentHashMap.newKeySet();

    private final Runnable wake;
    private volatile int version;
    private volatile boolean closing;

    /** {@code wake} asks for another {@link #feed}. */
    GameWatchers(Runnable wake) {
        this.wake = wake;
    }

    /** Sends each watcher who is ready the next page of what they lack. */
    void feed(GameRepository.Head head, EventRepository events, Instant now) {
        version = head.version();
        closing = head.isClosed(now);
        var bySeq = watchers.stream().filter(Watcher::isReady).collect(Collectors.groupingBy(Watcher::lastSeq));
        bySeq.forEach((seen, group) -> {
            if (seen < head.version()) {
                int last = Math.min(head.version(), seen + PAGE);
                var frames = events.between(head.id(), seen, last).stream()
                        .map(event -> "id: " + event.seq + "\ndata: " + event.body + "\n\n")
                        .collect(joining());
                group.forEach(watcher -> watcher.send(frames, last, () -> afterWrite(watcher)));
            } else if (closing) {
                group.forEach(Watcher::close);
            }
        });
    }

    void tend() {
        watchers.forEach(watcher -> watcher.tend(() -> afterWrite(watcher)));
    }

    void close() {
        watchers.forEach(Watcher::close);
    }

    private void afterWrite(Watcher watcher) {
        if (closing || watcher.lastSeq() < version) {
            wake.run();
        }
    }
}
