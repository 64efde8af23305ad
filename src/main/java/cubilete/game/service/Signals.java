package cubilete.game.service;

import cubilete.game.store.ChangeNotifier;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Lets a feature tell every replica that a log of its own has grown, as games do. */
@Singleton
public class Signals {
    private final ChangeNotifier notifier;

    Signals(ChangeNotifier notifier) {
        this.notifier = notifier;
    }

    public void announce(UUID log) {
        notifier.announce(log);
    }
}
