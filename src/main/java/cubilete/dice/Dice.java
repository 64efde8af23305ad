package cubilete.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where chance comes from. The rules have none of their own. */
@FunctionalInterface
public interface Dice {

    /** One die after another. */
    @FunctionalInterface
    interface Cup {
        int roll(int faces);
    }

    /** The run of dice that belongs to one occasion: a throw, or the drawing of the order. */
    Cup cup(String occasion);

    default List<Integer> roll(int throwNumber, String entropy, int count, int faces) {
        var cup = cup(throwNumber + ":" + entropy);
        var thrown = new ArrayList<Integer>(count);
        while (thrown.size() < count) {
            thrown.add(cup.roll(faces));
        }
        return List.copyOf(thrown);
    }

    /** Fisher-Yates, from the last seat down. */
    default <T> List<T> drawOrder(List<T> seats) {
        var cup = cup("order:");
        var order = new ArrayList<>(seats);
        for (int seat = order.size() - 1; seat > 0; seat--) {
            Collections.swap(order, seat, cup.roll(seat + 1) - 1);
        }
        return List.copyOf(order);
    }
}
