package cubilete.club;

import static java.util.Objects.requireNonNull;

import cubilete.game.GameReport;
import cubilete.game.access.ClubTie;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Members' present names. Whoever is not among them has been erased. */
public record MemberNames(Map<UUID, String> names) {
    public String of(UUID member) {
        return names.getOrDefault(member, ClubTie.NEUTRAL_NAME);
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
