package cubilete.platform.outbox;

import java.util.List;
import java.util.UUID;

/** A feature that hears of changes. */
public interface Follower {
    /**
     * Takes all of one topic's notices or, by throwing, none. Each subject's are in order. After a crash they come
     * again, so it must know which it has had.
     */
    void follow(UUID topic, List<Notice> notices);
}
