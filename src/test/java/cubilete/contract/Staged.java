package cubilete.contract;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A game that has been brought to a scene, and the tokens that are known there. In a club the first is an organiser's. */
record Staged(String id, List<String> tokens, Optional<Club> club) {

    /** With the id of one member who is no organiser, and an unused code of theirs. */
    record Club(String id, String member, String code) {}

    static final String NO_ID = new UUID(0, 0).toString();
    static final Staged NOTHING = new Staged(NO_ID, List.of());

    Staged(String id, List<String> tokens) {
        this(id, tokens, Optional.empty());
    }

    String clubId() {
        return club.map(Club::id).orElse(NO_ID);
    }
}
