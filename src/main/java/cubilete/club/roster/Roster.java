package cubilete.club.roster;

import cubilete.club.MemberName;
import cubilete.club.sheet.Place;
import cubilete.engine.Names;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/**
 * People to add to a club, each once.
 *
 * @param ignoredLines what stood above a file's heading
 */
public record Roster(List<String> names, List<String> ignoredLines) {
    public static final int MAX_NAMES = 1_000;

    /** A name, and where it stood. */
    public record Entry(Place place, String name) {}

    public static Roster of(List<Entry> entries, List<String> ignoredLines) {
        if (entries.isEmpty() || entries.size() > MAX_NAMES) {
            throw wrongSize();
        }
        var byOutline = new HashMap<String, List<Entry>>();
        for (var entry : entries) {
            var alike = byOutline.computeIfAbsent(Names.outline(entry.name()), any -> new ArrayList<>());
            for (var earlier : alike.subList(0, Math.min(alike.size(), MemberName.MAX_ALIKE))) {
                if (Names.lookAlike(earlier.name(), entry.name())) {
                    throw entry.place()
                            .refuse(
                                    Reason.REPEATED,
                                    "field.roster.twice",
                                    "member",
                                    entry.name(),
                                    "other",
                                    earlier.place().subject());
                }
            }
            alike.add(entry);
        }
        return new Roster(entries.stream().map(Entry::name).toList(), ignoredLines);
    }

    static Refusal wrongSize() {
        return Reason.WRONG_COUNT.at("body", "field.roster.size", "min", 1, "max", MAX_NAMES);
    }
}
