package cubilete.trial;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.ClubRules;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameType;
import cubilete.generala.Solutions;
import cubilete.generala.rules.Generala;
import cubilete.generala.strategy.Move;
import cubilete.platform.access.Caller;
import cubilete.platform.limits.Budget;
import cubilete.trial.play.Deal;
import cubilete.trial.play.Examiner;
import cubilete.trial.play.Solitaires;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Begins, plays and deletes trials. In a club, only the beginning, the last step and a deletion take the club's lock.
 *
 * <p>A thousand positions take a megabyte. So whoever wants them passes {@code show}, which makes an answer of them within the same
 * turn on a processor, and no request holds them while it waits.
 */
@Singleton
public class TrialService {
    /** What a request to begin a trial asks for. */
    public sealed interface Setup {}

    /** {@code rules} are in full. Without a {@code seed} the service chooses one. */
    public record Alone(
            @Nullable String name,
            JsonNode rules,
            int games,
            @Nullable String seed) implements Setup {}

    /** Without a {@code player} it is the caller's. */
    public record InClub(
            @Nullable String name, UUID club, @Nullable String player) implements Setup {}

    /** The moves for the positions of the step with that number. */
    public record Step(int number, List<Move> moves) {}

    @Inject
    Trials trials;

    @Inject
    Marks marks;

    @Inject
    Clubs clubs;

    @Inject
    Members members;

    @Inject
    ClubAccess access;

    @Inject
    GameType<Generala> generala;

    @Inject
    Solutions solutions;

    @Inject
    TrialQueue queue;

    @Inject
    Clock clock;

    @Transactional
    public UUID begin(Alone setup) {
        var seed = requireNonNullElse(setup.seed(), Seed.random().reveal());
        var trial = new Trial(setup.name(), setup.rules(), setup.games(), seed, setup.seed() != null, clock.instant());
        trials.persist(trial);
        return trial.id;
    }

    @Transactional
    public UUID begin(InClub setup, Caller caller) {
        var club = clubs.lock(setup.club());
        var policy = access.of(club.id, caller);
        var asker = policy.requireMember();
        var player = setup.player() == null ? asker : members.require(club.id, setup.player());
        policy.requireFor(player.id);
        var trial = new Trial(
                setup.name(),
                ClubRules.inFull(generala, club.rules()),
                Deal.MAX_GAMES,
                club.seed(),
                false,
                clock.instant());
        trial.clubId = club.id;
        trial.memberId = player.id;
        trials.persist(trial);
        marks.begun(trial);
        return trial.id;
    }

    public Trial find(UUID id) {
        return trials.require(id);
    }

    public <T> T read(Trial trial, Budget budget, Function<TrialState, T> show) {
        var player = playerOf(trial);
        // At the end there are no positions, so there is little to compute.
        return trial.isFinished()
                ? show.apply(new TrialState(trial, player, trial.after(trial.step)))
                : queue.onAProcessor(
                        () -> show.apply(new TrialState(trial, player, replay(trial, trial.step, budget))));
    }

    /** As it was when it began, which is the answer to that request and to its repeats. */
    public <T> T readFirstStep(UUID id, Budget budget, Function<TrialState, T> show) {
        var trial = trials.require(id);
        var player = playerOf(trial);
        return queue.onAProcessor(() -> show.apply(new TrialState(trial, player, replay(trial, 0, budget))));
    }

    /** No transaction is open while the moves are played and judged. */
    public <T> T play(UUID id, Step step, Caller caller, Function<TrialState, T> show) {
        var trial = trials.require(id);
        var player = playerOf(trial);
        requirePlayer(trial, caller);
        if (step.number() != trial.step || trial.isFinished()) {
            return queue.onAProcessor(
                    () -> show.apply(new TrialState(trial, player, repeat(trial, step, caller.budget()))));
        }
        var solution = solutions.of(trial.houseRules(), caller.budget()).join();
        var answer = queue.onAProcessor(() -> {
            var next = replay(trial, trial.step, caller.budget()).play(step.moves());
            trial.advance(next, next.areOver() ? Examiner.report(next, solution) : null, clock.instant());
            return show.apply(new TrialState(trial, player, next));
        });
        save(trial, caller);
        return answer;
    }

    public Trial delete(UUID id, Caller caller) {
        var trial = trials.require(id);
        playerOf(trial);
        delete(trial, caller);
        return trial;
    }

    @Transactional
    void delete(Trial trial, Caller caller) {
        if (trial.clubId != null) {
            access.lockAsOrganiser(trial.clubId, caller);
        }
        if (trials.delete("id", trial.id) == 0) {
            throw Trial.notFound();
        }
        if (trial.clubId != null) {
            marks.deleted(trial);
        }
    }

    @Transactional
    void save(Trial trial, Caller caller) {
        if (trial.ranked) {
            clubs.lock(requireNonNull(trial.clubId));
            // The right may have ended while the moves were judged.
            requirePlayer(trial, caller);
            marks.finished(trial);
        }
        trials.save(trial);
    }

    private void requirePlayer(Trial trial, Caller caller) {
        if (trial.clubId != null) {
            access.of(trial.clubId, caller).requireFor(requireNonNull(trial.memberId));
        }
    }

    /** A step out of turn is refused, unless it is the last one again. */
    private static Solitaires repeat(Trial trial, Step step, Budget budget) {
        var outOfStep = ErrorCode.VERSION_MISMATCH.because(
                trial.isFinished() ? "trial.finished" : "trial.out-of-step", "step", trial.step);
        if (step.number() != trial.step - 1) {
            throw outOfStep;
        }
        var before = replay(trial, step.number(), budget);
        try {
            return Optional.of(before.play(step.moves()))
                    .filter(trial::hasPlayed)
                    .orElseThrow(() -> outOfStep);
        } catch (Refusal otherMoves) {
            throw outOfStep;
        }
    }

    /** It is charged a byte for each decision so far, which is also what a step writes. */
    private static Solitaires replay(Trial trial, int steps, Budget budget) {
        budget.charge((steps + 1L) * trial.games);
        return trial.after(steps);
    }

    /** A trial is gone at once with its member or its club, though its row goes later. */
    private @Nullable String playerOf(Trial trial) {
        if (trial.clubId == null) {
            return null;
        }
        var member = requireNonNull(trial.memberId);
        var names = members.names(trial.clubId, Stream.of(member));
        if (!names.has(member) || clubs.live(trial.clubId).isEmpty()) {
            throw Trial.notFound();
        }
        return names.of(member);
    }
}
