package cubilete.trial.play;

import cubilete.dice.Confidence;
import cubilete.generala.strategy.Advice;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One figure of each game, such as its total. */
final class Sample {

    private final double[] values;

    Sample(DoubleStream values) {
        this.values = values.toArray();
    }

    double mean() {
        return Advice.rounded(Arrays.stream(values).average().orElseThrow());
    }

    /** Half the width of the mean's 95% interval. */
    @Nullable
    Double margin() {
        if (values.length < 2) {
            return null;
        }
        double mean = mean();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return Advice.rounded(Confidence.Z_95 * Math.sqrt(squares / (values.length - 1) / values.length));
    }
}
