package cubilete.generala.strategy;

import cubilete.dice.Dice;
import cubilete.dice.Seed;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Play;
import cubilete.engine.Settings;
import cubilete.engine.ThrowInput;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Escaleras;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.openjdk.jol.info.GraphLayout;

/** Rules, positions and games for the tests. */
final class Games {

    static final HouseRules STANDARD = GeneralaPreset.STANDARD.rules();
    static final Solution SOLVED = Solution.solve(STANDARD);

    private Games() {}

    /** Bots that solve each rule set once. */
    static Bots bots() {
        var solutions = new HashMap<>(Map.of(STANDARD, SOLVED));
        var prospects = new HashMap<HouseRules, Prospects>();
        return new Bots(
                rules -> solutions.computeIfAbsent(rules, Solution::solve),
                rules -> prospects.computeIfAbsent(
                        rules, key -> Prospects.of(solutions.computeIfAbsent(key, Solution::solve))));
    }

    /** Every box at the highest value that a client may ask for. */
    static HouseRules widest() {
        var points = new EnumMap<Box, Integer>(Box.class);
        STANDARD.points().keySet().forEach(box -> points.put(box, HouseRules.MAX_POINTS));
        return new HouseRules(
                STANDARD.boxes(),
                12,
                points,
                HouseRules.MAX_POINTS,
                Map.of(),
                Escaleras.THREE,
                false,
                true,
                false,
                false,
                3,
                false);
    }

    static HouseRules oneRoundOfFullOrGenerala(Map<Box, Integer> points, int servedBonus) {
        var boxes = List.of(Box.FULL, Box.GENERALA);
        return new HouseRules(
                boxes, 1, points, servedBonus, Map.of(), Escaleras.THREE, false, false, false, false, 3, false);
    }

    /** Any rules of up to {@code mostBoxes} boxes and the generala that they may need. Extreme points are common. */
    static HouseRules randomRules(Random random, int mostBoxes) {
        var all = new ArrayList<>(STANDARD.boxes());
        Collections.shuffle(all, random);
        var boxes = new LinkedHashSet<>(all.subList(0, 1 + random.nextInt(mostBoxes)));
        if (boxes.contains(Box.GENERALA_DOBLE)) {
            boxes.add(Box.GENERALA);
        }
        var points = new EnumMap<Box, Integer>(Box.class);
        var servedPoints = new EnumMap<Box, Integer>(Box.class);
        for (var box : all) {
            if (!box.isNumber()) {
                points.put(box, randomPoints(random));
                if (random.nextInt(4) == 0) {
                    servedPoints.put(box, randomPoints(random));
                }
            }
        }
        return new HouseRules(
                List.copyOf(boxes),
                random.nextBoolean() ? boxes.size() : 1 + random.nextInt(boxes.size()),
                points,
                randomPoints(random),
                servedPoints,
                pick(random, List.of(Escaleras.values())),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                1 + random.nextInt(HouseRules.MAX_THROWS),
                random.nextBoolean());
    }

    /** A position with dice, in which five alike are far from rare. */
    static Position randomPosition(Random random, HouseRules rules) {
        var card = Card.BLANK;
        for (int rounds = random.nextInt(rules.rounds()); rounds > 0; rounds--) {
            var box = pick(random, rules.openOn(card));
            card = card.write(box, pick(random, rules.possiblePoints(box, card.hasGenerala())));
        }
        int faces = 1 + random.nextInt(Hand.FACES);
        var dice = random.ints(Hand.SIZE, 1, faces + 1).boxed().toList();
        int rollsLeft = random.nextInt(rules.throwsPerTurn());
        boolean served =
                rollsLeft == rules.throwsPerTurn() - 1 || (rules.servedOnAnyFullThrow() && random.nextBoolean());
        return new Position(rules, card, new Turn(dice, List.of(), rollsLeft, served));
    }

    static Position position(HouseRules rules, Map<Box, Integer> scores, int rollsLeft, Integer... dice) {
        return new Position(rules, new Card(scores), new Turn(List.of(dice), List.of(), rollsLeft, rollsLeft == 2));
    }

    /** Seats the people and then the bots, and starts. With no people, that plays the whole game. */
    static Play<Generala> start(HouseRules rules, List<String> people, List<BotLevel> levels, Dice dice, Bots bots) {
        var play = new Play<>(Generala.of(Settings.CASUAL, rules), 0, dice, bots);
        people.forEach(name -> play.apply(Command.Join.person(name)));
        levels.forEach(level -> play.apply(Command.Join.computer(level)));
        play.apply(new Command.Start());
        return play;
    }

    /** The dice that a simulation gives to one of its games. */
    static Dice simulatedDice(Seed seed, int number) {
        var random = Simulation.dice(seed, number);
        return occasion -> faces -> random.nextInt(faces) + 1;
    }

    static GeneralaMove.Roll roll(List<Integer> hold, Integer... thrown) {
        return new GeneralaMove.Roll(null, Hold.ofFaces(hold), ThrowInput.of(List.of(thrown)));
    }

    /** The memory of an object and all that it refers to. */
    static long weigh(Object root) {
        // JOL cannot otherwise look into records.
        System.setProperty("jol.magicFieldOffset", "true");
        System.setProperty("jol.skipHotspotSAAttach", "true");
        System.setProperty("jol.skipDynamicAttach", "true");
        return GraphLayout.parseInstance(root).totalSize();
    }

    static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private static int randomPoints(Random random) {
        return pick(random, List.of(0, random.nextInt(20), random.nextInt(60), random.nextInt(1001)));
    }

    static HouseRules withoutServedWins(HouseRules rules) {
        return new HouseRules(
                rules.boxes(),
                rules.rounds(),
                rules.points(),
                rules.servedBonus(),
                rules.servedPoints(),
                rules.escaleras(),
                rules.strictPatterns(),
                rules.servedOnAnyFullThrow(),
                false,
                rules.crossGeneralaDobleFirst(),
                rules.throwsPerTurn(),
                rules.fiveAlikeIsFull());
    }
}
