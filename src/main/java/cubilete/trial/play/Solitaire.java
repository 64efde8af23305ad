package cubilete.trial.play;

import cubilete.generala.rules.Card;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import java.util.List;

/** One game of a trial, at a decision. */
public final class Solitaire {
    private final int game;
    private final Position position;

    /** Five for each throw of this turn, those to come included. */
    private final List<Integer> dice;

    private Solitaire(int game, Position position, List<Integer> dice) {
        this.game = game;
        this.position = position;
        this.dice = dice;
    }

    static Solitaire begin(int game, HouseRules rules, Card card, List<Integer> dice) {
        return new Solitaire(game, new Position(rules, card, Turn.fresh(rules)), dice).afterThrow(List.of());
    }

    /** Its number, from 0. */
    public int game() {
        return game;
    }

    public Position position() {
        return position;
    }

    Solitaire afterThrow(List<Integer> holdFaces) {
        int used = dice.size() - position.turn().rollsLeft() * Hand.SIZE;
        return new Solitaire(game, position.afterThrow(Hold.ofFaces(holdFaces), dice.subList(used, dice.size())), dice);
    }
}
