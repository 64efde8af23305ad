package cubilete.club.roster;

import java.util.List;

/**
 * What a roster does to a club.
 *
 * @param existing those of its names that members have already, as the club spells them
 * @param alike the newcomers who may be members already, or listed twice, under another spelling
 */
public record Intake(List<String> newcomers, List<String> existing, List<String> ignoredLines, List<Likeness> alike) {
    /** A newcomer's name, and an earlier one that differs from it only in accents or spaces. */
    public record Likeness(String name, String member) {}
}
