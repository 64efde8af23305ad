package cubilete.service;

import cubilete.store.Daemon;
import cubilete.store.GameRepository;
import cubilete.store.GameRow;
import cubilete.store.Outage;
import cubilete.table.Refusal;
import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Ends turns whose time has passed. Every replica looks, and the game's version lets only one of them act. */
@Singleton
class Clocks {

    private static final int BATCH = 100;
    private static final int TICK_MILLIS = 250;

    private final Daemon daemon = new Daemon("clocks", this::tick);
    private final GameRepository games;
    private final GameService service;
    private final List<Kind<?>> kinds;

    Clocks(GameRepository games, GameService service, @All List<Kind<?>> kinds) {
        this.games = games;
        this.service = service;
        this.kinds = kinds;
    }

    void start(@Observes StartupEvent event) {
        daemon.start();
    }

    void stop(@Observes ShutdownEvent event) {
        daemon.stop();
    }

    private void tick() throws InterruptedException {
        var due = new ArrayList<>(games.overdue(Instant.now(), BATCH));
        // Replicas then start on different games.
        Collections.shuffle(due);
        if (due.stream().filter(this::expire).count() < BATCH) {
            Thread.sleep(TICK_MILLIS);
        }
    }

    private boolean expire(GameRow game) {
        try {
            // Reading a game plays its overdue turn.
            kinds.stream()
                    .filter(kind -> kind.name().equals(game.kind))
                    .forEach(kind -> service.read(kind, game.id.toString()));
            return true;
        } catch (Refusal deletedOrBusy) {
            return false;
        } catch (RuntimeException e) {
            Outage.report("A clock", e);
            return false;
        }
    }
}
