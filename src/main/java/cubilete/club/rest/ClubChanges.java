package cubilete.club.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.platform.access.Need;
import cubilete.platform.db.StoredBytes;
import cubilete.platform.db.Transactions;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.retry.Answer;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.KeptAnswers;
import cubilete.platform.retry.Retries;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes a request's change to a club in one transaction, which keeps its answer too. */
@Singleton
public class ClubChanges {

    /** About what a change adds to the club's log, which {@link StoredBytes} does not see. */
    private static final long LOGGED = 500;

    @Inject
    Retries retries;

    @Inject
    KeptAnswers answers;

    @Inject
    Transactions transactions;

    @Inject
    StoredBytes stored;

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Clock clock;

    /** {@code change} calls a service, and renders what that gives. */
    public Response once(UUID club, ApiRequest request, Supplier<Answer> change) {
        return Responses.of(answer(club, request, change));
    }

    /** For a change that has no answer to keep, and that no debt holds up, such as a deletion. */
    public <T> T unkept(UUID club, Supplier<T> change) {
        return retries.once(club, change);
    }

    public Answer answer(UUID club, ApiRequest request, Supplier<Answer> change) {
        return keeping(
                club,
                request,
                need -> access.of(clubs.require(club).id, request.caller()).require(need),
                change);
    }

    /** For founding one, or making something that has none. A repeat knows no id, so the answer is kept under one made from its key. */
    public Answer outsideAClub(ApiRequest request, Supplier<Answer> change) {
        var subject = request.key()
                .map(key -> UUID.nameUUIDFromBytes(key.hash().getBytes(UTF_8)))
                .orElseGet(UUID::randomUUID);
        return keeping(subject, request, need -> {}, change);
    }

    private Answer keeping(UUID subject, ApiRequest request, Consumer<Need> authorise, Supplier<Answer> change) {
        var budget = request.budget();
        var key = request.key();
        var shelf = new Retries.Shelf(sent -> answers.find(subject, sent, IdempotencyKey.NO_CONTEXT), authorise);
        return retries.once(
                subject,
                key,
                shelf,
                budget,
                () -> transactions.call(() -> {
                    budget.allow(LOGGED);
                    var answer = change.get();
                    var sealed =
                            key.map(sent -> sent.seal(answer, request.caller().need(), IdempotencyKey.NO_CONTEXT));
                    sealed.ifPresent(kept -> answers.keep(subject, kept, clock.instant()));
                    long bytes = LOGGED
                            + stored.soFar()
                            + sealed.map(kept -> kept.bytes().length).orElse(0);
                    transactions.afterCommit(() -> budget.charge(bytes));
                    return answer;
                }));
    }
}
