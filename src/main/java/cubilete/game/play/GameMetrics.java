package cubilete.game.play;

import cubilete.game.GameType;
import cubilete.game.GameTypes;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts what happens to games on this replica. */
@Singleton
class GameMetrics {

    private final Map<String, Counter> moves = new ConcurrentHashMap<>();
    private final Map<String, Counter> conflicts = new ConcurrentHashMap<>();
    private final MeterRegistry metrics;
    private final Timer clockDelay;

    GameMetrics(MeterRegistry metrics) {
        this.metrics = metrics;
        clockDelay = metrics.timer("cubilete.clock.delay");
    }

    /** A counter that first shows at 1 has no rate for that first one. */
    void startAtZero(@Observes StartupEvent event, GameTypes types) {
        for (var type : types.all()) {
            moves(type);
            conflicts(type);
        }
    }

    Counter moves(GameType<?> type) {
        return moves.computeIfAbsent(type.name(), name -> metrics.counter("cubilete.moves", "game", name));
    }

    Counter conflicts(GameType<?> type) {
        return conflicts.computeIfAbsent(type.name(), name -> metrics.counter("cubilete.conflicts", "game", name));
    }

    void clockFired(Duration delay) {
        clockDelay.record(delay);
    }
}
