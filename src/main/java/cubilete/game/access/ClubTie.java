package cubilete.game.access;

import cubilete.engine.Names;
import cubilete.engine.Player;
import cubilete.engine.Settings;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What ties a game to a club. A member keeps one name in a game, and no other member ever gets it, so the log always
 * tells whom it means.
 *
 * @param clubName as it was when the game was created
 * @param arranged whether the club made it for a purpose of its own, and so has a say in each {@link Intervention}
 * @param members by name: all who have ever been seated or invited, or have acted for another
 */
public record ClubTie(UUID club, String clubName, boolean rated, boolean arranged, Map<String, UUID> members) {
    /** What an erased member is called, with a number where a game has several. */
    public static final String NEUTRAL_NAME = "Former member";

    private static final Pattern NEUTRAL = Pattern.compile(NEUTRAL_NAME + "( \\d{1,3})?");

    /** Bounds the row of a lobby through which people come and go. Organisers have some more room, to set it right. */
    private static final int MAX_MEMBERS = 100;

    public Optional<String> nameOf(UUID member) {
        return members.entrySet().stream()
                .filter(entry -> entry.getValue().equals(member))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Null for a computer player, even one who has the name of someone who left. */
    public @Nullable UUID memberOf(Player player) {
        return player.isPerson() ? members.get(player.name()) : null;
    }

    /** The member's name, if they are seated or invited. */
    public Optional<String> seatOf(UUID member, Table table) {
        return nameOf(member)
                .filter(name -> table.invited().contains(name)
                        || (table.names().contains(name) && table.player(name).isPerson()));
    }

    /** With a name for that member, which is their own unless another has it here. */
    public ClubTie with(Principal.Member member, Table table) {
        if (members.containsValue(member.id())) {
            return this;
        }
        if (members.size() >= MAX_MEMBERS + (member.organiser() ? Settings.MAX_PLAYERS : 0)) {
            throw ErrorCode.GAME_FULL.because("club.too-many-visitors", "max", MAX_MEMBERS);
        }
        return naming(member.id(), Names.unlike(member.name(), taken(table)));
    }

    /** With a neutral name for that member; the same tie if they have one, or were never here. */
    public ClubTie anonymising(UUID member, Table table) {
        return nameOf(member).filter(name -> !NEUTRAL.matcher(name).matches()).isEmpty()
                ? this
                : naming(member, Names.unlike(NEUTRAL_NAME, taken(table)));
    }

    /** Whether a member has another name than in that earlier tie, which only an erasure gives. */
    public boolean hasRenamedSince(ClubTie earlier) {
        return members.entrySet().stream()
                .anyMatch(now -> earlier.nameOf(now.getValue())
                        .filter(name -> !name.equals(now.getKey()))
                        .isPresent());
    }

    private List<String> taken(Table table) {
        return Stream.concat(members.keySet().stream(), table.names().stream()).toList();
    }

    private ClubTie naming(UUID member, String name) {
        var named = new HashMap<>(members);
        named.values().remove(member);
        named.put(name, member);
        return new ClubTie(club, clubName, rated, arranged, Map.copyOf(named));
    }
}
