package cubilete.club.service;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cubilete.club.ClubGame;
import cubilete.club.Result;
import cubilete.club.store.ClubGameRows;
import cubilete.club.store.ClubRows;
import cubilete.club.store.DepartureRows;
import cubilete.club.store.InvitationRows;
import cubilete.club.store.MemberRows;
import cubilete.club.store.ResultRows;
import cubilete.club.store.SeatRows;
import cubilete.club.store.SeekBoard;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.Verdict;
import cubilete.game.service.ClubGames;
import cubilete.game.service.Signals;
import cubilete.game.service.Verdicts;
import cubilete.platform.db.Database;
import cubilete.platform.db.Sql;
import cubilete.platform.outbox.Follower;
import cubilete.platform.outbox.Notice;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a club's log, lists and standings level with its games, all in one transaction. Each game's row remembers the
 * last report that was counted, so one that comes again after a crash counts once.
 */
@Singleton
class ClubFollower implements Follower {
    private final Database database;
    private final ClubGames games;
    private final Verdicts judge;
    private final Signals signals;
    private final Clock clock;
    private final Instance<ClubFeature> features;

    ClubFollower(
            Database database,
            ClubGames games,
            Verdicts judge,
            Signals signals,
            Clock clock,
            @Any Instance<ClubFeature> features) {
        this.judge = judge;
        this.features = features;
        this.database = database;
        this.games = games;
        this.signals = signals;
        this.clock = clock;
    }

    @Override
    public void follow(UUID club, List<Notice> notices) {
        var byGame = notices.stream().collect(groupingBy(Notice::subject, LinkedHashMap::new, Collectors.toList()));
        // Judging a game may need a solve, so it is done before the club is locked.
        var known = database.run(sql -> ClubGameRows.byId(sql, club, byGame.keySet()));
        var updates = byGame.entrySet().stream()
                .flatMap(game -> GameUpdate.of(known.get(game.getKey()), game.getValue()).stream())
                .toList();
        var verdicts = new HashMap<UUID, Map<UUID, Verdict>>();
        var results = new ArrayList<Result>();
        updates.stream().map(GameUpdate::result).filter(Objects::nonNull).forEach(game -> {
            var byMember = judge.of(game.id(), game.handled(), requireNonNull(game.summary()));
            verdicts.put(game.id(), byMember);
            results.addAll(Result.of(game, byMember));
        });
        boolean exists = database.inTransaction(sql -> ClubRows.lock(sql, club)
                .map(locked -> {
                    count(new ClubChange(sql, locked, clock.instant(), features), updates, results, verdicts);
                    return true;
                })
                .orElse(false));
        if (exists) {
            signals.announce(club);
        } else if (!byGame.keySet().stream().allMatch(games::delete)) {
            throw contended();
        }
    }

    private static void count(
            ClubChange change, List<GameUpdate> updates, List<Result> results, Map<UUID, Map<UUID, Verdict>> verdicts) {
        var sql = change.sql;
        var club = change.club.id();
        if (!ClubGameRows.advance(
                sql,
                club,
                updates.stream()
                        .map(update -> new ClubGameRows.Advance(update.handledBefore(), update.after()))
                        .toList())) {
            throw contended();
        }
        var reseated = updates.stream()
                .filter(update -> update.changesSeats() || update.result() != null)
                .map(GameUpdate::after)
                .toList();
        SeatRows.replace(sql, club, reseated);
        endWaits(sql, club, updates);
        // A member may have been erased while a game was seating them.
        var seated = reseated.stream()
                .map(ClubGame::summary)
                .filter(Objects::nonNull)
                .flatMap(game -> game.everyone().stream())
                .distinct()
                .toList();
        var present = MemberRows.names(
                sql, club, Stream.concat(seated.stream(), results.stream().map(Result::member)));
        DepartureRows.insert(
                sql,
                club,
                seated.stream().filter(member -> !present.has(member)).toList());

        updates.stream()
                .filter(GameUpdate::takesBackResult)
                .forEach(update -> ResultRows.remove(sql, club, update.after().id()));
        ResultRows.add(
                sql,
                club,
                results.stream().filter(result -> present.has(result.member())).toList());
        updates.stream().flatMap(update -> update.events().stream()).forEach(change::log);
        if (!reseated.isEmpty()) {
            change.features.forEach(feature -> feature.gamesChanged(change, reseated, verdicts));
        }
        change.end(updates.stream().anyMatch(GameUpdate::isActivity));
    }

    private static void endWaits(Sql sql, UUID club, List<GameUpdate> updates) {
        InvitationRows.deleteAnswered(
                sql,
                club,
                updates.stream()
                        .filter(GameUpdate::mayAnswerInvitations)
                        .map(GameUpdate::after)
                        .toList());
        SeekBoard.close(
                sql,
                club,
                updates.stream()
                        .filter(GameUpdate::hasStoppedWaiting)
                        .map(update -> update.after().id())
                        .toList());
    }

    private static Refusal contended() {
        return ErrorCode.UNAVAILABLE.because("game.contended");
    }
}
