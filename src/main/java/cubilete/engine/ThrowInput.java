package cubilete.engine;

import cubilete.dice.Dice;
import cubilete.error.Reason;
import java.util.List;

/** What a player brings to a throw: real dice already thrown, or else entropy for the service's. */
public record ThrowInput(List<Integer> supplied, String entropy) {

    public static final ThrowInput PLAIN = new ThrowInput(List.of(), "");

    public static ThrowInput of(List<Integer> supplied) {
        return new ThrowInput(supplied, "");
    }

    /** Throws the table's next dice. A real die may have more faces than the service's. */
    public Throw onto(Table table, int count, int faces, int suppliedFaces, Dice dice) {
        int number = table.progress().throwCount() + 1;
        if (supplied.isEmpty()) {
            return new Throw(number, dice.roll(number, entropy, count, faces), Throw.Source.SERVER, entropy);
        }
        table.settings().requireOwnDice("dice");
        check(count, suppliedFaces);
        return new Throw(number, supplied, Throw.Source.SUPPLIED, entropy);
    }

    /** Refuses supplied dice that this throw cannot have given. */
    public void check(int count, int faces) {
        if (!supplied.isEmpty() && supplied.size() != count) {
            throw Reason.WRONG_COUNT.at(
                    "dice", "field.dice-thrown", "min", count, "max", count, "count", count, "size", supplied.size());
        }
        if (supplied.stream().anyMatch(die -> die < 1 || die > faces)) {
            throw Reason.OUT_OF_RANGE.at("dice", "field.each-between", "min", 1, "max", faces);
        }
    }
}
