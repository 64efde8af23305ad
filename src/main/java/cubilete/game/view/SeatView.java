package cubilete.game.view;

import cubilete.engine.Table;
import cubilete.game.access.AccessPolicy;
import cubilete.text.Message;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who a token's holder is at one table. The last four are for a club's game, where a member need not have a seat. */
public record SeatView(
        String name,
        boolean host,
        boolean toPlay,
        @Nullable UUID club,
        @Nullable UUID member,
        @Nullable Boolean organiser,
        @Nullable Boolean seated) {
    public static SeatView of(Table table, AccessPolicy policy) {
        var holder = policy.holder();
        boolean toPlay =
                table.isPlaying() && holder.equals(Optional.of(table.current().name()));
        return policy.member()
                .map(member -> new SeatView(
                        holder.orElse(member.name()),
                        policy.isHost(),
                        toPlay,
                        member.club(),
                        member.id(),
                        member.organiser(),
                        holder.isPresent()))
                .orElseGet(() -> new SeatView(policy.requireHolder(), policy.isHost(), toPlay, null, null, null, null));
    }

    public Message sentence() {
        var who = Message.of(host ? "view.me-host" : "view.me", "player", name);
        return toPlay ? Message.of("view.me-to-play", "who", who) : who;
    }
}
