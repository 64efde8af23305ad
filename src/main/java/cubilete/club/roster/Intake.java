package cubilete.club.roster;

import java.util.List;

/**
 * What a roster does to a club.
 *
 * @param existing those of its names that members have already, as the club spells them
 */
public record Intake(List<String> newcomers, List<String> existing, List<String> ignoredLines) {}
