package cubilete.tournament;

import cubilete.engine.Status;
import cubilete.game.GameReport;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One table of one round.
 *
 * @param status waiting until its game is made
 * @param finishes in the order of {@code members}; empty until it is finished, and if its game went before that
 */
public record Pairing(UUID gameId, int round, List<UUID> members, Status status, List<GameReport.Finish> finishes) {

    public static Pairing drawn(int round, List<UUID> members) {
        return new Pairing(UUID.randomUUID(), round, members, Status.WAITING, List.of());
    }

    /** As its game now stands. One that is gone leaves the result that it had, if any. */
    public Pairing after(GameReport.@Nullable Summary game) {
        if (game == null) {
            return new Pairing(gameId, round, members, Status.FINISHED, finishes);
        }
        if (game.status() != Status.FINISHED) {
            return new Pairing(gameId, round, members, Status.PLAYING, List.of());
        }
        // Whoever was erased before the game was made had no seat in it.
        var absent = new GameReport.Finish(game.players().size() + 1, 0);
        var ends = members.stream()
                .map(member -> game.players().stream()
                        .filter(seat -> member.equals(seat.member()))
                        .findFirst()
                        .map(GameReport.Seat::finish)
                        .orElse(absent));
        return new Pairing(gameId, round, members, Status.FINISHED, ends.toList());
    }
}
