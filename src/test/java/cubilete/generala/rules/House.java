package cubilete.generala.rules;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** House rules for a test: the standard ones, but for what is changed. */
public final class House {

    private static final HouseRules STANDARD = GeneralaPreset.STANDARD.rules();

    private final Map<Box, Integer> points = new EnumMap<>(STANDARD.points());
    private final Map<Box, Integer> servedPoints = new EnumMap<>(Box.class);
    private List<Box> boxes = STANDARD.boxes();
    private int rounds = STANDARD.rounds();
    private int servedBonus = STANDARD.servedBonus();
    private Escaleras escaleras = STANDARD.escaleras();
    private boolean strictPatterns;
    private boolean servedOnAnyFullThrow;
    private boolean servedGeneralaWins;
    private boolean crossGeneralaDobleFirst;
    private int throwsPerTurn = HouseRules.MAX_THROWS;
    private boolean fiveAlikeIsFull;

    public static HouseRules random(Random random) {
        var house = new House();
        var boxes = EnumSet.of(Box.values()[random.nextInt(Box.values().length)]);
        for (var box : Box.values()) {
            if (random.nextBoolean()) {
                boxes.add(box);
            }
            if (!box.isNumber() && random.nextInt(4) == 0) {
                house.points(box, random.nextInt(3) * 25).servedPoints(box, random.nextInt(3) * 50);
            }
        }
        if (boxes.contains(Box.GENERALA_DOBLE)) {
            boxes.add(Box.GENERALA);
        }
        house.strictPatterns = random.nextBoolean();
        house.servedOnAnyFullThrow = random.nextBoolean();
        house.servedGeneralaWins = random.nextBoolean();
        house.crossGeneralaDobleFirst = random.nextBoolean();
        house.fiveAlikeIsFull = random.nextBoolean();
        house.throwsPerTurn = 1 + random.nextInt(HouseRules.MAX_THROWS);
        return house.boxes(boxes.toArray(Box[]::new))
                .rounds(random.nextInt(boxes.size()) + 1)
                .servedBonus(random.nextInt(10))
                .escaleras(Escaleras.values()[random.nextInt(3)])
                .rules();
    }

    public House rounds(int count) {
        rounds = count;
        return this;
    }

    House boxes(Box... card) {
        boxes = List.of(card);
        return rounds(Math.min(rounds, card.length));
    }

    House points(Box box, int worth) {
        points.put(box, worth);
        return this;
    }

    House servedPoints(Box box, int worth) {
        servedPoints.put(box, worth);
        return this;
    }

    House servedBonus(int bonus) {
        servedBonus = bonus;
        return this;
    }

    House escaleras(Escaleras runs) {
        escaleras = runs;
        return this;
    }

    House strictPatterns() {
        strictPatterns = true;
        return this;
    }

    House servedOnAnyFullThrow() {
        servedOnAnyFullThrow = true;
        return this;
    }

    House servedGeneralaWins() {
        servedGeneralaWins = true;
        return this;
    }

    House crossGeneralaDobleFirst() {
        crossGeneralaDobleFirst = true;
        return this;
    }

    House throwsPerTurn(int count) {
        throwsPerTurn = count;
        return this;
    }

    House fiveAlikeIsFull() {
        fiveAlikeIsFull = true;
        return this;
    }

    HouseRules rules() {
        return new HouseRules(
                boxes,
                rounds,
                points,
                servedBonus,
                servedPoints,
                escaleras,
                strictPatterns,
                servedOnAnyFullThrow,
                servedGeneralaWins,
                crossGeneralaDobleFirst,
                throwsPerTurn,
                fiveAlikeIsFull);
    }
}
