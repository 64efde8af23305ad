package cubilete.release;

import static java.util.stream.Collectors.joining;

import cubilete.release.Containment.Difference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a comparison has found. A difference that many requests show is told once. */
final class Differences {

    /** One wrong die changes all that follows it. */
    private static final int MAX_PER_ANSWER = 3;

    private static final int MAX_LENGTH = 400;

    private final Map<Difference, List<String>> requests = new LinkedHashMap<>();
    private int answers;

    void add(String request, List<Difference> found) {
        answers++;
        found.stream()
                .limit(MAX_PER_ANSWER)
                .forEach(difference -> requests.computeIfAbsent(difference, key -> new ArrayList<>())
                        .add(request));
    }

    boolean isEmpty() {
        return requests.isEmpty();
    }

    @Override
    public String toString() {
        return requests.entrySet().stream()
                .map(entry -> tell(entry.getKey(), entry.getValue()))
                .collect(joining("", "", requests.size() + " differences in " + answers + " answers"));
    }

    private static String tell(Difference difference, List<String> requests) {
        // Long texts are shown around their first difference.
        int shared = Arrays.mismatch(
                difference.released().toCharArray(), difference.present().toCharArray());
        int from = Math.max(0, shared - MAX_LENGTH / 2);
        return "%s%s\n  at       %s\n  release  %s\n  present  %s\n\n"
                .formatted(
                        brief(requests.get(0)),
                        requests.size() == 1 ? "" : "\n  and " + (requests.size() - 1) + " more",
                        difference.place(),
                        brief(difference.released().substring(from)),
                        brief(difference.present().substring(from)));
    }

    private static String brief(String text) {
        return (text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "…" : text).replace("\n", "\\n");
    }
}
