package cubilete.generala.strategy;

/** How a computer player decides its turn under one set of rules, in a live game and in a simulation alike. */
@FunctionalInterface
interface Strategy {

    /** The turn of the player in {@code seat}, given the state and total of all who still play. */
    Tactic turn(int[] states, int[] totals, int seat);
}
