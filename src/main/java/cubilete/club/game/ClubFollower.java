package cubilete.club.game;

import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.log.ClubLog;
import cubilete.club.member.Departures;
import cubilete.club.member.Members;
import cubilete.club.standings.Results;
import cubilete.game.GameReport;
import cubilete.game.report.Outbox;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Brings a club's log, lists and standings level with its games. It takes their reports out of the outbox in the same
 * transaction, in which the club must be locked. It changes no game, and reads none.
 */
@Singleton
public class ClubFollower {

    @Inject
    Outbox outbox;

    @Inject
    ClubGames games;

    @Inject
    MemberSeats seats;

    @Inject
    Members members;

    @Inject
    Departures departures;

    @Inject
    Results results;

    @Inject
    ClubLog log;

    @Inject
    Event<GamesChanged> changed;

    @Inject
    Clock clock;

    /** Counts all that these games have reported. For a request that must not go by old news. */
    public void catchUp(Club club, Collection<UUID> gameIds) {
        boolean more = !gameIds.isEmpty();
        while (more) {
            more = countReports(club, gameIds) == Outbox.MOST_TAKEN;
        }
    }

    /** Returns how many reports it took. */
    int countReports(Club club, Collection<UUID> gameIds) {
        var reports = outbox.take(gameIds);
        var updates = updateList(club, reports);
        var notable = updates.stream().filter(GameUpdate::isMoreThanTurns).toList();
        if (!notable.isEmpty()) {
            countSeatsAndResults(club, notable);
        }
        if (updates.stream()
                .flatMap(update -> update.reports().stream())
                .anyMatch(report -> !report.tells(GameReport.Happening.EXPIRED))) {
            club.activeAt = clock.instant();
        }
        log.append(club, updates.stream().flatMap(GameUpdate::events).toList());
        if (!notable.isEmpty()) {
            changed.fire(new GamesChanged(club, notable));
        }
        return reports.values().stream().mapToInt(List::size).sum();
    }

    /** Keeps the club's list of games. It leaves out a game of which it only ever hears that it is gone. */
    private List<GameUpdate> updateList(Club club, Map<UUID, List<GameReport>> reportsByGame) {
        var known = games.byId(club.id, reportsByGame.keySet());
        var updates = new ArrayList<GameUpdate>();
        reportsByGame.forEach((id, reports) -> {
            var game = known.get(id);
            var first = reports.get(0).summary();
            if (game != null) {
                updates.add(new GameUpdate(game, game.summary(), reports));
            } else if (first != null) {
                updates.add(new GameUpdate(new ClubGame(new ClubKey(club.id, id), first), null, reports));
            }
        });
        for (var update : updates) {
            update.game().hear(update.reports());
            if (update.after() != null) {
                games.persist(update.game());
            } else if (update.before() != null) {
                games.delete(update.game());
            }
        }
        return updates;
    }

    private void countSeatsAndResults(Club club, List<GameUpdate> updates) {
        var seated = updates.stream()
                .map(GameUpdate::after)
                .filter(Objects::nonNull)
                .flatMap(game -> game.everyone().stream())
                .distinct()
                .toList();
        var newResults = updates.stream().flatMap(GameUpdate::results).toList();
        var present = members.names(
                club.id, Stream.concat(seated.stream(), newResults.stream().map(result -> result.memberId)));
        seats.follow(club.id, updates, present);
        // A member may have been erased while a game was seating them.
        seated.stream()
                .filter(member -> !present.has(member))
                .forEach(member -> departures.add(new ClubKey(club.id, member)));
        // A game that was not finished may have a result too, if a backup has been sent in since it was reopened.
        results.takeBack(
                club.id,
                updates.stream()
                        .filter(update -> update.ruling().isPresent())
                        .map(GameUpdate::id)
                        .toList());
        results.add(
                club.id,
                newResults.stream()
                        .filter(result -> present.has(result.memberId))
                        .toList());
    }
}
