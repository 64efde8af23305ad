package cubilete.generala.strategy;

import cubilete.generala.rules.Hand;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One game between computer players, with no events. A test holds it to the games that the rules themselves give. */
final class QuickGame {

    private static final int NOBODY = -1;

    private final Scoring scoring;
    private final SplittableRandom dice;
    private final int[] states;
    private final int[] totals;
    private int servedWinner = NOBODY;

    /** Plays every card out, also after a served generala has won, since half a card is no total. */
    QuickGame(Scoring scoring, Strategy[] seats, SplittableRandom dice) {
        this.scoring = scoring;
        this.dice = dice;
        this.states = new int[seats.length];
        this.totals = new int[seats.length];
        Arrays.fill(states, scoring.start());
        for (int round = 0; round < scoring.rules().rounds(); round++) {
            for (int seat = 0; seat < seats.length; seat++) {
                playTurn(seat, seats[seat]);
            }
        }
    }

    int total(int seat) {
        return totals[seat];
    }

    /** The seat's share of the win. */
    double share(int seat) {
        if (servedWinner != NOBODY) {
            return seat == servedWinner ? 1 : 0;
        }
        int tied = 0;
        for (int total : totals) {
            if (total > totals[seat]) {
                return 0;
            }
            tied += total == totals[seat] ? 1 : 0;
        }
        return 1.0 / tied;
    }

    private void playTurn(int seat, Strategy strategy) {
        int hand = roll(Handfuls.NONE);
        if (servedWinner == NOBODY && scoring.rules().servedGeneralaWins() && Handfuls.isFiveAlike(hand)) {
            servedWinner = seat;
        }
        var tactic = strategy.turn(states, totals, seat);
        int rollsLeft = scoring.rules().throwsPerTurn() - 1;
        boolean served = true;
        int move = tactic.move(hand, rollsLeft, served);
        while (Tactic.isHold(move)) {
            hand = roll(move);
            served = move == Handfuls.NONE && scoring.rules().servedOnAnyFullThrow();
            move = tactic.move(hand, --rollsLeft, served);
        }
        int ending = scoring.endings(Tactic.box(move), served)[hand];
        totals[seat] += scoring.points(states[seat], ending);
        states[seat] = scoring.after(states[seat], ending);
    }

    private int roll(int hold) {
        int handful = hold;
        while (handful < Handfuls.HOLDS) {
            handful = Handfuls.plus(handful, dice.nextInt(Hand.FACES) + 1);
        }
        return handful - Handfuls.HOLDS;
    }
}
