package cubilete.game.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.dice.Digests;
import cubilete.dice.Seed;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who may act in a game with seats.
 *
 * @param hashes of each person's token, by name; none in a game with an owner, whose own tokens work
 * @param tie null for a game that has no owner
 */
public record Seats(Map<String, String> hashes, @Nullable Tie tie) {

    public static final Seats NONE = new Seats(Map.of(), null);

    public static Seats of(Tie tie) {
        return new Seats(Map.of(), tie);
    }

    public static String newToken() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Seed.random().bytes());
    }

    public boolean allowsRematch() {
        return tie == null || tie.allowsRematch();
    }

    Seats with(String name, String token) {
        var more = new HashMap<>(hashes);
        more.put(name, hash(token));
        return new Seats(Map.copyOf(more), tie);
    }

    Seats only(List<String> names) {
        var fewer = new HashMap<>(hashes);
        fewer.keySet().retainAll(names);
        return new Seats(Map.copyOf(fewer), tie);
    }

    /** Whose token this is. Every seat is compared, each in constant time. */
    Optional<String> holderOf(String token) {
        var presented = hash(token).getBytes(UTF_8);
        String holder = null;
        for (var seat : hashes.entrySet()) {
            if (MessageDigest.isEqual(presented, seat.getValue().getBytes(UTF_8))) {
                holder = seat.getKey();
            }
        }
        return Optional.ofNullable(holder);
    }

    private static String hash(String token) {
        return HexFormat.of().formatHex(Digests.sha256(token));
    }
}
