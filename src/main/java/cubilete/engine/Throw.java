package cubilete.engine;

import java.util.List;

/** Dice as they fell, with all that is needed to check them against the seed. */
public record Throw(int number, List<Integer> thrown, Source source, String entropy) {

    public enum Source {
        SERVER,
        SUPPLIED
    }
}
