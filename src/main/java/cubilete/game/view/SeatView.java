package cubilete.game.view;

import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Principal;
import cubilete.text.Message;

/** Who a token's holder is at one table. */
public record SeatView(String name, boolean host, boolean toPlay) {

    public static SeatView of(StoredGame<?> game, Principal principal) {
        var table = game.table();
        var policy = new AccessPolicy(principal, table, game.seats());
        var name = policy.requireHolder();
        return new SeatView(
                name,
                policy.isHost(),
                table.isPlaying() && table.current().name().equals(name));
    }

    public Message sentence() {
        var who = Message.of(host ? "view.me-host" : "view.me", "player", name);
        return toPlay ? Message.of("view.me-to-play", "who", who) : who;
    }
}
