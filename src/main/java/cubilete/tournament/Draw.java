package cubilete.tournament;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seats one round so that few players meet again. It shuffles them, and then swaps those who have met for others. A swap
 * for the worse is taken now and then, which gets the search out of dead ends.
 */
public final class Draw {

    private static final int LEAST_TRIES = 40_000;
    private static final int TRIES_PER_PLAYER = 100;

    /** The chance of taking a swap that adds one meeting. */
    private static final double LENIENCE = 0.01;

    private final Random lot;

    /** By two players' numbers. */
    private final byte[][] meetings;

    /** By seat: the player's number, and the table's. A table's seats follow one another. */
    private final int[] playerAt;

    private final int[] tableAt;
    private final int[] firstSeatOf;

    private Draw(byte[][] meetings, int tables, Random lot) {
        this.meetings = meetings;
        this.lot = lot;
        int players = meetings.length;
        playerAt = IntStream.range(0, players).toArray();
        firstSeatOf = IntStream.rangeClosed(0, tables)
                .map(table -> table * (players / tables) + Math.min(table, players % tables))
                .toArray();
        tableAt = new int[players];
        for (int table = 0; table < tables; table++) {
            Arrays.fill(tableAt, firstSeatOf[table], firstSeatOf[table + 1], table);
        }
    }

    /**
     * The tables for two or more players, the larger first. They hold at most {@code tableSize} and differ by at most one,
     * but one takes a player who would be left alone. At each, one who has begun fewest of the earlier tables is first.
     */
    public static <T> List<List<T>> of(List<T> players, int tableSize, List<List<T>> earlierTables, Random lot) {
        var shuffled = new ArrayList<>(players);
        Collections.shuffle(shuffled, lot);
        int tables = Math.min((players.size() + tableSize - 1) / tableSize, players.size() / 2);
        var draw = new Draw(meetings(shuffled, earlierTables), tables, lot);
        var seating = draw.search();
        var begun = earlierTables.stream().collect(groupingBy(table -> table.get(0), Collectors.counting()));
        return IntStream.range(0, tables)
                .mapToObj(table -> Arrays.stream(seating, draw.firstSeatOf[table], draw.firstSeatOf[table + 1])
                        .mapToObj(shuffled::get)
                        .sorted(Comparator.comparing(player -> begun.getOrDefault(player, 0L)))
                        .toList())
                .toList();
    }

    private static <T> byte[][] meetings(List<T> players, List<List<T>> tables) {
        var numbers = new HashMap<T, Integer>();
        players.forEach(player -> numbers.put(player, numbers.size()));
        var meetings = new byte[players.size()][players.size()];
        for (var table : tables) {
            var present =
                    table.stream().map(numbers::get).filter(Objects::nonNull).toList();
            for (int one : present) {
                for (int other : present) {
                    if (one != other) {
                        meetings[one][other]++;
                    }
                }
            }
        }
        return meetings;
    }

    /** Returns the best seating that it has seen. */
    private int[] search() {
        int players = playerAt.length;
        int cost = IntStream.range(0, players)
                        .map(seat -> acquaintance(playerAt[seat], seat))
                        .sum()
                / 2;
        int leastCost = cost;
        var best = playerAt.clone();
        for (int tries = 0; tries < LEAST_TRIES + TRIES_PER_PLAYER * players && leastCost > 0; tries++) {
            cost += trySwap(tries % players, lot.nextInt(players));
            if (cost < leastCost) {
                leastCost = cost;
                best = playerAt.clone();
            }
        }
        return best;
    }

    /** Returns how many meetings it added. */
    private int trySwap(int seat, int otherSeat) {
        int player = playerAt[seat];
        int other = playerAt[otherSeat];
        int known = acquaintance(player, seat);
        if (known == 0 || tableAt[seat] == tableAt[otherSeat]) {
            return 0;
        }
        int more = acquaintance(player, otherSeat) + acquaintance(other, seat) - known - acquaintance(other, otherSeat);
        if (more > 0 && lot.nextDouble() >= Math.pow(LENIENCE, more)) {
            return 0;
        }
        playerAt[seat] = other;
        playerAt[otherSeat] = player;
        return more;
    }

    /** How often the player has met those who sit round that seat. */
    private int acquaintance(int player, int seat) {
        int sum = 0;
        for (int near = firstSeatOf[tableAt[seat]]; near < firstSeatOf[tableAt[seat] + 1]; near++) {
            sum += near == seat ? 0 : meetings[player][playerAt[near]];
        }
        return sum;
    }
}
