package cubilete.club;

import static java.util.Objects.requireNonNull;

import cubilete.game.GameReport;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Members' present names. Whoever is not among them has been erased. */
public record MemberNames(Map<UUID, String> names) {
    /** What an erased member is called, with a number where a game has several. */
    public static final String NEUTRAL = "Former member";

    public String of(UUID member) {
        return names.getOrDefault(member, NEUTRAL);
    }

    public List<String> of(List<UUID> members) {
        return members.stream().map(this::of).toList();
    }

    public String of(GameReport.Seat seat) {
        return seat.member() == null ? requireNonNull(seat.botName()) : of(seat.member());
    }

    public boolean has(UUID member) {
        return names.containsKey(member);
    }
}
