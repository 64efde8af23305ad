package cubilete.generala.strategy;

/** How one turn is played. A move is a number: a hold of {@link Handfuls}, or past the holds, a box. */
@FunctionalInterface
interface Tactic {

    int move(int hand, int rollsLeft, boolean served);

    static int score(int box) {
        return Handfuls.HOLDS + box;
    }

    static boolean isHold(int move) {
        return move < Handfuls.HOLDS;
    }

    static int box(int move) {
        return move - Handfuls.HOLDS;
    }
}
