package cubilete.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Pairs an even number of players so that each meets all the others before anyone twice. One player stays put, and the
 * others stand in a ring. In each round the next of them meets that one, and the rest pair off across the ring.
 *
 * <p>Who begins is settled for two rounds at a time. Going from a player to their rival in the first, from that one to
 * their rival in the second, and so on, leads back to the start. Whoever such a walk leaves from begins, so each player
 * begins exactly one of the two games.
 */
public final class RoundRobin {

    private RoundRobin() {}

    /**
     * The next round's tables, with whoever begins first. Empty unless it drew all the earlier ones, which it did not
     * once anyone has come or gone. {@code lot} must be the same in every round.
     */
    public static <T> Optional<List<List<T>>> next(
            List<T> players, int tableSize, List<List<T>> earlierTables, Random lot) {
        if (tableSize != 2 || players.size() % 2 != 0) {
            return Optional.empty();
        }
        var ring = new ArrayList<>(players);
        Collections.shuffle(ring, lot);
        int round = earlierTables.size() / (players.size() / 2);
        var drawn = IntStream.range(0, round)
                .boxed()
                .flatMap(earlier -> tables(ring, earlier).stream())
                .toList();
        return drawn.equals(earlierTables) ? Optional.of(tables(ring, round)) : Optional.empty();
    }

    /** {@code round} counts from 0. */
    private static <T> List<List<T>> tables(List<T> ring, int round) {
        int first = round - round % 2;
        var tables = new ArrayList<List<T>>();
        var met = new BitSet();
        for (int start = 0; start < ring.size(); start = met.nextClearBit(start)) {
            for (int player = start, step = 0; !met.get(player); step = 1 - step) {
                met.set(player);
                int rival = rival(player, first + step, ring.size());
                if (first + step == round) {
                    tables.add(List.of(ring.get(player), ring.get(rival)));
                }
                player = rival;
            }
        }
        return tables;
    }

    private static int rival(int player, int round, int players) {
        int still = players - 1;
        int next = round % still;
        if (player == still) {
            return next;
        }
        return player == next ? still : Math.floorMod(2 * next - player, still);
    }
}
