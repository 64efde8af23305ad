package cubilete.club.member;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.HashCode;
import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.dice.Digests;
import cubilete.error.ErrorCode;
import cubilete.platform.EventLoop;
import cubilete.platform.access.Caller;
import cubilete.platform.access.Need;
import cubilete.platform.db.Batcher;
import cubilete.platform.db.Jdbc;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Finds who a caller is in a club. The database checks a token each time, so one that is revoked ends at once. */
@Singleton
public class ClubAccess {

    /** The arrays are subqueries, or the planner would see their sizes and plan anew each time. */
    private static final String HOLDERS = """
            select n, club, member.* from unnest((select ?::uuid[]), (select ?::bytea[])) with ordinality as asked(club, hash, n),
            holder_of(club, hash) member""";

    private record Token(UUID club, HashCode hash) {}

    /** Who held each token when it was last read. */
    private final Cache<Token, Member> lastHolders = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    private final Clubs clubs;
    private final Credentials credentials;

    /** Those that arrive together share a statement. */
    private final Batcher<Token, Optional<Member>> holders;

    ClubAccess(Clubs clubs, Credentials credentials, Jdbc jdbc) {
        this.clubs = clubs;
        this.credentials = credentials;
        holders = new Batcher<>(
                "token-reader",
                jdbc,
                tokens -> jdbc.findEach(
                        HOLDERS,
                        tokens.size(),
                        row -> new Member(
                                row.getObject("club", UUID.class),
                                row.getObject("id", UUID.class),
                                row.getString("name"),
                                row.getBoolean("organiser")),
                        tokens.stream().map(Token::club).toArray(UUID[]::new),
                        tokens.stream().map(token -> token.hash().asBytes()).toArray(byte[][]::new)));
    }

    /** If the club is locked first, the answer holds until the transaction ends. */
    public ClubPolicy of(UUID club, Caller caller) {
        var member = caller.token().isEmpty()
                ? Optional.<Member>empty()
                : holder(new Token(club, HashCode.fromBytes(Digests.sha256(caller.token()))), caller);
        if (member.isEmpty()) {
            caller.reliesOn(Need.NOTHING);
        }
        return new ClubPolicy(caller, member);
    }

    /** For every read of what is under a club. */
    public Club read(UUID id, Caller caller) {
        var club = clubs.require(id);
        if (!mayRead(club, caller)) {
            throw ErrorCode.TOKEN_REQUIRED.because("access.members-only");
        }
        return club;
    }

    public boolean mayRead(Club club, Caller caller) {
        return club.reading == Club.Reading.ANYONE
                || of(club.id, caller).member().isPresent();
    }

    /** The same for many at once: those of them who may. */
    public List<Caller> readers(Club club, List<Caller> callers) {
        if (club.reading == Club.Reading.ANYONE) {
            return callers;
        }
        var valid = credentials.validAmong(
                club.id, callers.stream().map(Caller::token).toList());
        return callers.stream().filter(caller -> valid.contains(caller.token())).toList();
    }

    public Club lockAsOrganiser(UUID id, Caller caller) {
        var club = clubs.lock(id);
        of(id, caller).requireOrganiser();
        return club;
    }

    /** The event loop cannot read, so it goes by the last holder, and the move is saved only if they still are. */
    private Optional<Member> holder(Token token, Caller caller) {
        var last = EventLoop.isHere() ? lastHolders.getIfPresent(token) : null;
        if (last != null) {
            caller.assume(new Caller.Premise(token.hash().asBytes(), last.id + " " + last.organiser + " " + last.name));
            return Optional.of(last);
        }
        var found = holders.submit(token);
        found.ifPresentOrElse(member -> lastHolders.put(token, member), () -> lastHolders.invalidate(token));
        return found;
    }
}
