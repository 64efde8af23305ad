package cubilete.game.access;

/** Who acts. {@link AccessPolicy} says what each may do. */
public sealed interface Principal {

    Principal ANYONE = new Anyone();
    Principal SERVICE = new Service();

    /** Whoever knows the game's id. */
    record Anyone() implements Principal {}

    /** Whoever holds a seat's token. Only the game can tell whose seat it is, if anyone's. */
    record Seat(String token) implements Principal {
        @Override
        public String toString() {
            return "Seat";
        }
    }

    /** The service's own code, such as the clock. */
    record Service() implements Principal {}
}
