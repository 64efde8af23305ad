package cubilete.oca.odds;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Finds the values that a sweep leaves as they are. Sweeping over and over would take about as many sweeps as a game
 * has moves, which may be millions; BiCGSTAB (van der Vorst) combines the sweeps so as to need few.
 */
final class Equations {

    /** Replaces each value by the mean of those that it leads to, where a win is worth {@code win}. */
    @FunctionalInterface
    interface Sweep {
        void over(double[] values, double win);
    }

    private static final double TOLERANCE = 1e-14;
    private static final int STEPS_BEFORE_RESTART = 150;

    private final SplittableRandom random = new SplittableRandom(0);
    private final double[] residual;
    private final double[] shadow;
    private final double[] direction;
    private final double[] directionImage;
    private final double[] residualImage;
    private long sweepsLeft;

    /** The sweeps are shared by all that is solved with this object. */
    Equations(int unknowns, long sweeps) {
        residual = new double[unknowns];
        shadow = new double[unknowns];
        direction = new double[unknowns];
        directionImage = new double[unknowns];
        residualImage = new double[unknowns];
        sweepsLeft = sweeps;
    }

    /** Takes one sweep from the allowance, if any is left. */
    boolean spendSweep() {
        return sweepsLeft-- > 0;
    }

    /** Improves {@code values} in place. False if the sweeps ran out first. */
    boolean solve(double[] values, Sweep sweep, double win) {
        while (spendSweep()) {
            sweep.over(values, win);
            System.arraycopy(values, 0, residual, 0, values.length);
            spendSweep();
            sweep.over(residual, win);
            add(residual, -1, values);
            if (isWithin(residual, TOLERANCE)) {
                return true;
            }
            improve(values, sweep);
        }
        return false;
    }

    static double dot(double[] left, double[] right) {
        double sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += left[i] * right[i];
        }
        return sum;
    }

    /** One run of BiCGSTAB. It stops where it would divide by zero, and the next starts with another shadow. */
    private void improve(double[] values, Sweep sweep) {
        Arrays.setAll(shadow, i -> random.nextDouble());
        System.arraycopy(residual, 0, direction, 0, values.length);
        double rho = dot(shadow, residual);
        for (int step = 0; step < STEPS_BEFORE_RESTART && sweepsLeft > 0; step++) {
            image(direction, sweep, directionImage);
            double alpha = rho / dot(shadow, directionImage);
            if (!Double.isFinite(alpha)) {
                return;
            }
            add(values, alpha, direction);
            add(residual, -alpha, directionImage);
            image(residual, sweep, residualImage);
            double omega = dot(residualImage, residual) / dot(residualImage, residualImage);
            if (!Double.isFinite(omega)) {
                return;
            }
            add(values, omega, residual);
            add(residual, -omega, residualImage);
            if (isWithin(residual, TOLERANCE / 4)) {
                return;
            }
            double nextRho = dot(shadow, residual);
            double beta = nextRho / rho * alpha / omega;
            rho = nextRho;
            for (int i = 0; i < values.length; i++) {
                direction[i] = residual[i] + beta * (direction[i] - omega * directionImage[i]);
            }
        }
    }

    /** What a sweep with nothing to win takes away from {@code vector}. */
    private void image(double[] vector, Sweep sweep, double[] image) {
        System.arraycopy(vector, 0, image, 0, vector.length);
        spendSweep();
        sweep.over(image, 0);
        for (int i = 0; i < vector.length; i++) {
            image[i] = vector[i] - image[i];
        }
    }

    private static void add(double[] sum, double factor, double[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * vector[i];
        }
    }

    private static boolean isWithin(double[] vector, double bound) {
        return Arrays.stream(vector).allMatch(value -> Math.abs(value) <= bound);
    }
}
