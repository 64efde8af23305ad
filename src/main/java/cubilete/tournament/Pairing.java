package cubilete.tournament;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.game.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One table of one round.
 *
 * @param status waiting until its game is made
 * @param finishes in the order of {@code members}; empty until it has finished, and if its game went before that
 */
public record Pairing(UUID gameId, int round, List<UUID> members, Status status, List<GameReport.Finish> finishes) {

    public static Pairing drawn(int round, List<UUID> members) {
        return new Pairing(UUID.randomUUID(), round, members, Status.WAITING, List.of());
    }

    /**
     * As its game now stands. One that is gone leaves the result that it had, if any. So does one that is reopened after its
     * round, until it finishes again.
     *
     * @param verdicts by member, if its result is new
     */
    public Pairing after(GameReport.@Nullable Summary game, @Nullable Map<UUID, Verdict> verdicts, int presentRound) {
        if (game != null && game.status() != Status.FINISHED) {
            return new Pairing(gameId, round, members, Status.PLAYING, round < presentRound ? finishes : List.of());
        } else if (game == null || verdicts == null) {
            return new Pairing(gameId, round, members, Status.FINISHED, finishes);
        }
        // Whoever was erased before the game was made had no seat in it.
        var absent = new GameReport.Finish(game.players().size() + 1, 0);
        var ends = members.stream()
                .map(member -> game.players().stream()
                        .filter(seat -> member.equals(seat.member()))
                        .findFirst()
                        .map(seat -> finish(seat, game.players(), verdicts))
                        .orElse(absent));
        return new Pairing(gameId, round, members, Status.FINISHED, ends.toList());
    }

    /**
     * Those who neither won nor resigned go by their points, and not by the game's places: where it ended early, those
     * favour whoever has had one more turn.
     */
    private static GameReport.Finish finish(
            GameReport.Seat own, List<GameReport.Seat> all, Map<UUID, Verdict> verdicts) {
        ToIntFunction<GameReport.Seat> points =
                seat -> requireNonNull(verdicts.get(seat.member())).points();
        ToIntFunction<GameReport.Seat> place =
                seat -> requireNonNull(seat.finish()).place();
        if (own.won() || own.resigned() || all.stream().noneMatch(GameReport.Seat::won)) {
            return new GameReport.Finish(place.applyAsInt(own), points.applyAsInt(own));
        }
        var worseFirst = Comparator.comparingInt(points)
                .thenComparing(Comparator.comparingInt(place).reversed());
        long ahead = all.stream()
                .filter(other -> other.won() || (!other.resigned() && worseFirst.compare(other, own) > 0))
                .count();
        return new GameReport.Finish((int) ahead + 1, points.applyAsInt(own));
    }
}
