package cubilete.trial.play;

import cubilete.generala.rules.Box;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * A move as one byte, which is part of the stored format. A throw is a bit for each position that it held. A score is its
 * box and which of that box's possible points it took, so a card can be read without playing its turns again.
 */
final class MoveCodes {
    /** In the steps that follow a game's end. */
    static final byte NONE = -1;

    private static final int FIRST_SCORE = 1 << Hand.SIZE;
    private static final int PER_BOX = Hand.SIZE + 1;
    private static final List<Box> BOXES = List.of(Box.values());

    private final List<List<Integer>> pointsByBox;

    MoveCodes(HouseRules rules) {
        pointsByBox = BOXES.stream().map(box -> rules.possiblePoints(box, true)).toList();
    }

    static byte ofThrow(Turn after) {
        int bits = 0;
        for (int position : after.heldPositions()) {
            bits |= 1 << position;
        }
        return (byte) bits;
    }

    byte ofScore(Box box, int points) {
        return (byte) (FIRST_SCORE
                + box.ordinal() * PER_BOX
                + pointsByBox.get(box.ordinal()).indexOf(points));
    }

    static boolean isScore(byte code) {
        return code >= FIRST_SCORE;
    }

    static Box box(byte score) {
        return BOXES.get((score - FIRST_SCORE) / PER_BOX);
    }

    int points(byte score) {
        return pointsByBox.get(box(score).ordinal()).get((score - FIRST_SCORE) % PER_BOX);
    }

    static Move move(byte code, Turn before) {
        if (isScore(code)) {
            return Move.score(box(code));
        }
        var faces = new ArrayList<Integer>();
        for (int position = 0; position < Hand.SIZE; position++) {
            if ((code & 1 << position) != 0) {
                faces.add(before.dice().get(position));
            }
        }
        return Move.hold(faces);
    }
}
