package cubilete.trial.play;

import cubilete.dice.Seed;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.HouseRules;
import java.util.List;

/** What the games of a trial are played with. Every program meets the same dice in it, whatever it holds. */
public record Deal(HouseRules rules, Seed seed, int games) {
    public static final int MAX_GAMES = 1_000;

    /** Five dice for each throw of one turn. Stored trials depend on these, so they may never change. */
    List<Integer> dice(int game, int round) {
        return seed.roll(round, "trial " + game, rules.throwsPerTurn() * Hand.SIZE, Hand.FACES);
    }

    /** That game after the first throw of the turn that follows this card. */
    Solitaire begin(int game, Card card) {
        return Solitaire.begin(game, rules, card, dice(game, card.roundsPlayed() + 1));
    }
}
