package cubilete.club.seating;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import cubilete.club.Club;
import cubilete.club.ClubRows;
import cubilete.club.game.ClubFollower;
import cubilete.club.game.GameUpdate;
import cubilete.club.game.GamesChanged;
import cubilete.club.member.Member;
import cubilete.club.member.Members;
import cubilete.error.ErrorCode;
import cubilete.game.access.Intervention;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Keeps one member from burying another in invitations. Organisers' are not counted. */
@Singleton
class Invitations extends ClubRows<Invitation, Invitation.Key> {

    private static final int MAX_UNANSWERED = 10;

    @Inject
    ClubFollower follower;

    @Inject
    Members members;

    @Inject
    Clock clock;

    Invitations() {
        super(Invitation.class);
    }

    void add(Club club, Member host, Intervention.Invitation wanted) {
        if (host.organiser) {
            return;
        }
        var inTheWay = inTheWay(host, wanted.guests());
        if (!inTheWay.isEmpty()) {
            // The club may not have heard the latest answers.
            follower.catchUp(
                    club, inTheWay.stream().map(earlier -> earlier.gameId).collect(toSet()));
            inTheWay = inTheWay(host, wanted.guests());
        }
        if (!inTheWay.isEmpty()) {
            var guest = inTheWay.get(0).guestId;
            throw ErrorCode.TOO_MANY_INVITATIONS.because(
                    "club.too-many-invitations",
                    "member",
                    members.names(club.id, Stream.of(guest)).of(guest),
                    "max",
                    MAX_UNANSWERED);
        }
        persist(wanted.guests().stream().map(guest -> new Invitation(host, guest, wanted.game(), clock.instant())));
    }

    void deleteAnswered(@Observes GamesChanged changed) {
        var byGame = changed.updates().stream()
                .filter(update -> update.hasBeen(game -> !game.invited().isEmpty()))
                .collect(toMap(GameUpdate::id, update -> update));
        for (var invitation : withAny(changed.club().id, "game_id", byGame.keySet())) {
            var game = requireNonNull(byGame.get(invitation.gameId)).after();
            if (game == null || !game.invited().contains(invitation.guestId)) {
                delete(invitation);
            }
        }
    }

    /** The host's invitations to those of the guests who have too many. */
    private List<Invitation> inTheWay(Member host, List<UUID> guests) {
        return list("hostId = ?1 and clubId = ?2 and guestId in ?3", host.id, host.clubId, guests).stream()
                .collect(groupingBy(invitation -> invitation.guestId))
                .values()
                .stream()
                .filter(toOne -> toOne.size() >= MAX_UNANSWERED)
                .flatMap(List::stream)
                .toList();
    }
}
