package cubilete.game.access;

import java.util.UUID;

/** Who acts. {@link AccessPolicy} says what each may do. */
public sealed interface Principal {

    Principal ANYONE = new Anyone();
    Principal SERVICE = new Service();
    Principal OPERATOR = new Operator();

    /** Whoever knows the game's id. */
    record Anyone() implements Principal {}

    /** Whoever holds a seat's token. Only the game can tell whose seat it is, if anyone's. */
    record Seat(String token) implements Principal {
        @Override
        public String toString() {
            return "Seat";
        }
    }

    /** Someone in a club, as they are now. A {@link Seat} becomes one where its token is a member's. */
    record Member(UUID club, UUID id, String name, boolean organiser) implements Principal {}

    /** The service's own code, such as the clock. */
    record Service() implements Principal {}

    /** Whoever runs the service, on the routes that are theirs. */
    record Operator() implements Principal {}
}
