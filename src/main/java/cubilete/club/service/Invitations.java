package cubilete.club.service;

import static java.util.stream.Collectors.groupingBy;

import cubilete.club.store.InvitationRows;
import cubilete.club.store.InvitationRows.Invitation;
import cubilete.club.store.MemberRows;
import cubilete.error.ErrorCode;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Database;
import cubilete.platform.outbox.Dispatcher;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Keeps one member from burying another in invitations. */
@Singleton
class Invitations {
    private static final int MAX_UNANSWERED = 10;

    /** A request that has made no game by then has failed. */
    private static final Duration TIME_TO_CREATE = Duration.ofSeconds(10);

    private final Database database;
    private final Dispatcher outbox;
    private final Clock clock;

    Invitations(Database database, Dispatcher outbox, Clock clock) {
        this.database = database;
        this.outbox = outbox;
        this.clock = clock;
    }

    void add(Member host, List<UUID> guests, UUID game) {
        var inTheWay = tryToAdd(host, guests, game);
        if (!inTheWay.isEmpty()) {
            // The club may not have heard the latest answers.
            outbox.catchUp(inTheWay.stream().map(Invitation::gameId).toList());
            database.run(sql ->
                    InvitationRows.deleteUnmade(sql, host, clock.instant().minus(TIME_TO_CREATE)));
            inTheWay = tryToAdd(host, guests, game);
        }
        if (!inTheWay.isEmpty()) {
            var guest = inTheWay.get(0).guest();
            var name = database.run(sql -> MemberRows.names(sql, host.club(), Stream.of(guest)))
                    .of(guest);
            throw ErrorCode.TOO_MANY_INVITATIONS.because(
                    "club.too-many-invitations", "member", name, "max", MAX_UNANSWERED);
        }
    }

    /** Returns the invitations of the guests who have too many, and adds the new ones only if there are none. */
    private List<Invitation> tryToAdd(Member host, List<UUID> guests, UUID game) {
        return database.inTransaction(sql -> {
            var inTheWay =
                    InvitationRows.lock(sql, host, guests).stream()
                            .collect(groupingBy(Invitation::guest))
                            .values()
                            .stream()
                            .filter(toOne -> toOne.size() >= MAX_UNANSWERED)
                            .flatMap(List::stream)
                            .toList();
            if (inTheWay.isEmpty()) {
                InvitationRows.insert(sql, host, guests, game, clock.instant());
            }
            return inTheWay;
        });
    }
}
