package cubilete.club.service;

import static java.util.Objects.requireNonNull;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.ClubGame;
import cubilete.club.MemberNames;
import cubilete.club.Result;
import cubilete.club.store.ClubGameRows;
import cubilete.club.store.ClubRows;
import cubilete.club.store.LogRows;
import cubilete.club.store.MemberRows;
import cubilete.club.store.ResultRows;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Database;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.platform.limits.Budget;
import cubilete.platform.stream.EventLog;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Reads a club, which anyone who has its id may. */
@Singleton
public class ClubQueries {
    /** A game of twenty with the longest names, as a row and as an answer. */
    private static final long MEMORY_PER_GAME = 32 * 1024;

    private static final long MEMORY_PER_EVENT = 8 * 1024;

    /**
     * Something, with the names of the members in it.
     *
     * @param <T> what has only their ids
     */
    public record Named<T>(T value, MemberNames names) {}

    private final Database database;

    ClubQueries(Database database) {
        this.database = database;
    }

    public Club club(UUID id) {
        return database.run(sql -> ClubRows.find(sql, id)).orElseThrow(Club::notFound);
    }

    /** By its id as a request gives it. */
    public Club club(String id) {
        return club(Club.id(id));
    }

    public Member member(Club club, String idOrName) {
        return database.run(sql -> MemberRows.find(sql, club.id(), idOrName))
                .orElseThrow(() -> ClubDirectory.notFound(idOrName));
    }

    public MemberNames names(UUID club, Stream<UUID> members) {
        return database.run(sql -> MemberRows.names(sql, club, members));
    }

    public Page<Member> members(Club club, Optional<Cursor> after, int limit) {
        var found = database.run(
                sql -> MemberRows.after(sql, club.id(), after.map(Cursor::rank).orElse(0L), limit + 1));
        return Page.of(
                        found,
                        limit,
                        arrival -> new Cursor(arrival.seq(), arrival.member().id()))
                .map(MemberRows.Arrival::member);
    }

    public Named<Page<ClubGame>> games(
            Club club, ClubGame.Filter filter, Optional<Cursor> after, int limit, Budget budget) {
        budget.hold(limit * MEMORY_PER_GAME);
        return database.run(sql -> {
            var found = ClubGameRows.list(sql, club.id(), filter, after.orElse(Cursor.TOP), limit + 1);
            var members = found.stream()
                    .map(game -> requireNonNull(game.summary()))
                    .flatMap(game -> Stream.concat(game.members().stream(), game.invited().stream()));
            return new Named<>(
                    Page.of(found, limit, game -> Cursor.of(game.createdAt(), game.id())),
                    MemberRows.names(sql, club.id(), members));
        });
    }

    public Page<Result> results(Member member, String kind, Optional<Cursor> after, int limit) {
        var found = database.run(sql -> ResultRows.of(sql, member, kind, after.orElse(Cursor.TOP), limit + 1));
        return Page.of(found, limit, result -> Cursor.of(result.finishedAt(), result.gameId()));
    }

    public Named<List<ClubEvent.Entry>> events(UUID club, int after, int last, Budget budget) {
        budget.hold((last - after) * MEMORY_PER_EVENT);
        return database.run(sql -> {
            var entries = LogRows.between(sql, club, after, last);
            return new Named<>(
                    entries,
                    MemberRows.names(
                            sql,
                            club,
                            entries.stream().flatMap(entry -> entry.event().members())));
        });
    }

    public List<EventLog.Head> heads(Collection<UUID> clubs) {
        return database.run(sql -> LogRows.heads(sql, clubs));
    }

    /** Every club, newest first. */
    public Page<Club> all(Cursor after, int limit) {
        return Page.of(
                database.run(sql -> ClubRows.list(sql, after, limit + 1)),
                limit,
                club -> Cursor.of(club.createdAt(), club.id()));
    }
}
