package cubilete.contract;

import cubilete.testing.WithDatabase;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A game that has been brought to a scene, and the tokens that are known there. In a club the first is an organiser's. */
record Staged(String id, List<String> tokens, Optional<Club> club) {

    /** With the id of one member who is no organiser, an unused code of theirs, and the ids of a tournament and a webhook. */
    record Club(String id, String member, String code, String tournament, String webhook) {}

    static final String NO_ID = new UUID(0, 0).toString();
    static final Staged NOTHING = new Staged(NO_ID, List.of());

    Staged(String id, List<String> tokens) {
        this(id, tokens, Optional.empty());
    }

    /** The token that may do most there. */
    String keyTo(Operation operation) {
        return operation.isOperators() ? WithDatabase.ADMIN_TOKEN : tokens.get(0);
    }

    String clubId() {
        return club.map(Club::id).orElse(NO_ID);
    }
}
