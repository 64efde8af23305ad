package cubilete.generala.rules;

import cubilete.dice.Dice;
import cubilete.dice.Seed;
import cubilete.engine.Settings;
import cubilete.engine.Sitting;
import cubilete.engine.ThrowInput;
import java.util.List;

/** A game of Generala under test. Its computer throws once and writes the first box that it may. */
public final class GeneralaSitting extends Sitting<Generala> {

    public GeneralaSitting(Settings settings, HouseRules rules, Dice dice) {
        super(
                Generala.of(settings, rules),
                dice,
                (game, level) -> game.turn().hasDice()
                        ? new GeneralaMove.Score(
                                null, game.position().options().get(0).box())
                        : new GeneralaMove.Roll(null, Hold.NONE, ThrowInput.PLAIN));
    }

    public static GeneralaSitting solitaire() {
        return solitaire(new House());
    }

    public static GeneralaSitting solitaire(House house) {
        return playing(house, "Sara");
    }

    public static GeneralaSitting playing(House house, String... players) {
        return playing(Settings.CASUAL, house, players);
    }

    public static GeneralaSitting playing(Settings settings, House house, String... players) {
        var sitting = new GeneralaSitting(settings, house.rules(), Seed.of("generala"));
        sitting.seat(players);
        sitting.start();
        return sitting;
    }

    /** Throws all five: these dice, or else the service's. */
    public GeneralaSitting roll(Integer... dice) {
        return roll(Hold.NONE, dice);
    }

    public GeneralaSitting roll(Hold hold, Integer... dice) {
        ask(new GeneralaMove.Roll(null, hold, ThrowInput.of(List.of(dice))));
        return this;
    }

    public GeneralaSitting score(Box box) {
        ask(new GeneralaMove.Score(null, box));
        return this;
    }

    public GeneralaSitting write(Box box, Hand hand, boolean served) {
        ask(new GeneralaMove.WriteHand(null, box, hand, served));
        return this;
    }

    public GeneralaSitting write(Box box, int points) {
        ask(new GeneralaMove.WritePoints(null, box, points));
        return this;
    }

    public Turn turn() {
        return game().turn();
    }

    /** Sara's. */
    public Card card() {
        return game().card("Sara");
    }

    static Hold faces(Integer... faces) {
        return Hold.ofFaces(List.of(faces));
    }

    static Hold positions(Integer... positions) {
        return new Hold(List.of(), List.of(positions));
    }
}
