package cubilete.dice;

/** How sure the margin of any sampled figure is. */
public final class Confidence {

    /** The standard errors in half of a 95% interval. */
    public static final double Z_95 = 1.96;

    private Confidence() {}
}
