package cubilete.generala.rules;

import java.util.Map;
import java.util.stream.Stream;

/** The sets of house rules that have a name. */
public enum GeneralaPreset {
    STANDARD,
    TRADITIONAL;

    private static final Map<Box, Integer> POINTS = Map.of(
            Box.DOBLE, 10, Box.ESCALERA, 20, Box.FULL, 30, Box.POKER, 40, Box.GENERALA, 50, Box.GENERALA_DOBLE, 100);

    public HouseRules rules() {
        boolean traditional = this == TRADITIONAL;
        var boxes = Stream.of(Box.values())
                .filter(box -> !(traditional && box == Box.DOBLE))
                .toList();
        return new HouseRules(
                boxes,
                11,
                POINTS,
                5,
                Map.of(),
                Escaleras.THREE,
                false,
                false,
                traditional,
                traditional,
                HouseRules.MAX_THROWS,
                false);
    }
}
