package cubilete.game.access;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Command;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Play;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** For a game that has no owner. If it has seats, it gives each person a token of its own when they sit down. */
public final class TokenPolicy extends AccessPolicy {

    private final Seats seats;

    public TokenPolicy(Table table, Seats seats, Caller caller) {
        super(table, caller, caller.token().isEmpty() ? Optional.empty() : seats.holderOf(caller.token()));
        this.seats = seats;
    }

    @Override
    public Usher usher() {
        return new TokenUsher();
    }

    @Override
    public void introduce(ObjectNode json) {
        json.put("name", requireHolder());
    }

    @Override
    protected void admit(Permission permission) {
        if (permission != Permission.ANYONE) {
            requireHolder();
        }
    }

    @Override
    public Command authorise(Command command) {
        if (command instanceof Command.Join join
                && join.bot() == null
                && (join.name() == null
                        || holder().filter(table.invited()::contains).isPresent())) {
            // It is for a seat that is kept.
            require(Permission.PLAYER);
            return new Command.Rejoin(requireNonNull(playerFor(join.name())), null);
        }
        return super.authorise(command);
    }

    /** A line's reply has no place for a token. */
    @Override
    public Command authoriseLine(Command command) {
        if (command instanceof Command.Join && table.settings().hasSeats()) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-token-in-text");
        }
        return authorise(command);
    }

    private final class TokenUsher implements Usher {

        private final Map<String, String> tokens = new LinkedHashMap<>();
        private Seats given = seats;

        @Override
        public void note(Command command, List<? extends Play.Moment<? extends Game<?>>> moments) {
            for (var moment : moments) {
                if (table.settings().hasSeats()
                        && moment.event() instanceof Event.Joined joined
                        && joined.bot() == null
                        && !given.hashes().containsKey(joined.player())) {
                    var token = Seats.newToken();
                    tokens.put(joined.player(), token);
                    given = given.with(joined.player(), token);
                }
            }
        }

        @Override
        public Map<String, String> tokens() {
            return tokens;
        }

        /** Whoever has left, or was invited and did not come, no longer has a seat. */
        @Override
        public Seats seats(Table after) {
            return given.hashes().isEmpty() ? given : given.only(after.expected());
        }
    }
}
