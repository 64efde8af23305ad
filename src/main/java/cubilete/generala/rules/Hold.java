package cubilete.generala.rules;

import cubilete.error.Refusal;
import java.util.HashSet;
import java.util.List;

/** The dice that stay on the table for a throw, named by face or by position. */
public record Hold(List<Integer> faces, List<Integer> positions) {

    public static final Hold NONE = new Hold(List.of(), List.of());

    public Hold {
        if (!faces.isEmpty() && !positions.isEmpty()) {
            throw Refusal.invalid("holdFaces", "field.excludes", "other", "holdPositions");
        }
        if (new HashSet<>(positions).size() < positions.size()) {
            throw Refusal.invalid("holdPositions", "generala.field.each-position-once");
        }
        if (positions.stream().anyMatch(position -> position < 0 || position >= Hand.SIZE)) {
            throw Refusal.invalid("holdPositions", "field.each-between", "min", 0, "max", Hand.SIZE - 1);
        }
        if (faces.size() + positions.size() >= Hand.SIZE) {
            throw Refusal.invalid(faces.isEmpty() ? "holdPositions" : "holdFaces", "generala.field.holds-all");
        }
    }

    public static Hold ofFaces(List<Integer> faces) {
        return new Hold(faces, List.of());
    }

    boolean isEmpty() {
        return faces.isEmpty() && positions.isEmpty();
    }
}
