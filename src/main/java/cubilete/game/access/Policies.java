package cubilete.game.access;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Table;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Finds who a principal is at a table or in a club. Tokens are read anew each time, so a revoked one ends at once. */
@Singleton
public class Policies {
    private final ClubDirectory clubs;

    Policies(ClubDirectory clubs) {
        this.clubs = clubs;
    }

    public AccessPolicy at(Table table, Seats seats, Principal principal) {
        var tie = seats.club();
        return new AccessPolicy(tie == null ? principal : in(tie.club(), principal), table, seats, clubs);
    }

    public ClubPolicy of(UUID club, Principal principal) {
        return new ClubPolicy(in(club, principal));
    }

    /** Besides what the principal may do, for a game that its club has arranged. */
    public void requireConsent(UUID game, Seats seats, Intervention intervention) {
        if (seats.isArranged()) {
            clubs.requireConsent(requireNonNull(seats.club()).club(), game, intervention);
        }
    }

    /** A member of that club, the service, or else just anyone. */
    private Principal in(UUID club, Principal principal) {
        if (principal instanceof Principal.Seat seat) {
            return clubs.holderOf(club, seat.token()).map(Principal.class::cast).orElse(Principal.ANYONE);
        }
        return principal instanceof Principal.Member member && !member.club().equals(club)
                ? Principal.ANYONE
                : principal;
    }
}
