package cubilete.oca.odds;

import java.util.Arrays;

/**
 * A random walk over the squares that stops at one of several exits. It is solved by taking out one square after
 * another, which never subtracts, so it stays accurate however long the walk lasts.
 */
final class Walk {

    private final int squares;

    /** From each square: the chance of going to each square, then to each exit, and last of never stopping. */
    private final double[][] chances;

    Walk(int squares, int exits) {
        this.squares = squares;
        chances = new double[squares][squares + exits + 1];
    }

    void step(int from, int to, double chance) {
        chances[from][to] += chance;
    }

    void stop(int from, int exit, double chance) {
        chances[from][squares + exit] += chance;
    }

    /** From each square, the chance of stopping at each exit, and last of never stopping. A dead end never stops. */
    double[][] solve() {
        for (int square = 0; square < squares; square++) {
            takeOut(square);
        }
        return Arrays.stream(chances)
                .map(row -> Arrays.copyOfRange(row, squares, row.length))
                .toArray(double[][]::new);
    }

    private void takeOut(int square) {
        var onward = chances[square];
        onward[square] = 0;
        double total = Arrays.stream(onward).sum();
        if (total == 0) {
            onward[onward.length - 1] = 1;
        } else {
            Arrays.setAll(onward, next -> onward[next] / total);
        }
        for (var row : chances) {
            double through = row[square];
            row[square] = 0;
            for (int next = 0; through > 0 && next < row.length; next++) {
                row[next] += through * onward[next];
            }
        }
    }
}
