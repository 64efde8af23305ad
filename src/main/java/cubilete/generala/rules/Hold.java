package cubilete.generala.rules;

import cubilete.error.Reason;
import java.util.HashSet;
import java.util.List;

/** The dice that stay on the table for a throw, named by face or by position. */
public record Hold(List<Integer> faces, List<Integer> positions) {

    public static final Hold NONE = new Hold(List.of(), List.of());

    public Hold {
        if (!faces.isEmpty() && !positions.isEmpty()) {
            throw Reason.CONFLICT.at("holdFaces", "field.excludes", "other", "holdPositions");
        }
        if (new HashSet<>(positions).size() < positions.size()) {
            throw Reason.REPEATED.at("holdPositions", "generala.field.each-position-once");
        }
        if (positions.stream().anyMatch(position -> position < 0 || position >= Hand.SIZE)) {
            throw Reason.OUT_OF_RANGE.at("holdPositions", "field.each-between", "min", 0, "max", Hand.SIZE - 1);
        }
        if (faces.size() + positions.size() >= Hand.SIZE) {
            throw Reason.WRONG_COUNT.at(
                    faces.isEmpty() ? "holdPositions" : "holdFaces",
                    "generala.field.holds-all",
                    "min",
                    0,
                    "max",
                    Hand.SIZE - 1,
                    "size",
                    faces.size() + positions.size());
        }
    }

    public static Hold ofFaces(List<Integer> faces) {
        return new Hold(faces, List.of());
    }

    boolean isEmpty() {
        return faces.isEmpty() && positions.isEmpty();
    }
}
