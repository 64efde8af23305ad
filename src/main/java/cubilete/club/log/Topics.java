package cubilete.club.log;

import java.util.List;
import java.util.UUID;

/** One kind of thing that a club's events are about, and in which some of its members take part: games, or tournaments. */
public interface Topics {

    /** That member takes part in that thing. */
    record Part(UUID topic, UUID member) {}

    /** Of those among these that are of its kind. */
    List<Part> parts(UUID club, UUID[] topics);
}
