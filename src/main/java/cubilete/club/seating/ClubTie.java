package cubilete.club.seating;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Club;
import cubilete.club.MemberNames;
import cubilete.club.member.Member;
import cubilete.engine.Names;
import cubilete.engine.Settings;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.StoredGame;
import cubilete.game.access.Tie;
import cubilete.platform.json.Json;
import cubilete.text.Message;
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
 * @param arranged whether the club made it for a purpose of its own, and so has a say in its deletion and its undos
 * @param tournament that purpose; null too if it was deleted before games kept its id
 */
public record ClubTie(
        UUID owner,
        String clubName,
        boolean rated,
        boolean arranged,
        @Nullable UUID tournament,
        Map<String, UUID> members)
        implements Tie {

    private static final Pattern NEUTRAL = Pattern.compile(MemberNames.NEUTRAL + "( \\d{1,3})?");

    /** Bounds the row of a lobby through which people come and go. Organisers have some more room, to set it right. */
    private static final int MAX_MEMBERS = 100;

    /** For a game that members create. */
    public static ClubTie to(Club club, boolean rated) {
        return new ClubTie(club.id, club.name, rated, false, null, Map.of());
    }

    public static ClubTie arrangedFor(Club club, UUID tournament) {
        return new ClubTie(club.id, club.name, true, true, tournament, Map.of());
    }

    /** That of one of a club's games. */
    public static ClubTie of(StoredGame<?> game) {
        return (ClubTie) requireNonNull(game.seats().tie());
    }

    static @Nullable ClubTie read(JsonNode state) {
        var club = state.get("club");
        return club == null
                ? null
                : new ClubTie(
                        Json.toId(club.path("id")),
                        club.path("name").asText(),
                        club.path("rated").booleanValue(),
                        club.path("arranged").booleanValue(),
                        club.has("tournament") ? Json.toId(club.path("tournament")) : null,
                        Json.toMap(club.path("members"), Json::toId));
    }

    @Override
    public void write(ObjectNode state) {
        var club = state.putObject("club")
                .put("id", owner.toString())
                .put("name", clubName)
                .put("rated", rated);
        if (arranged) {
            Json.putText(club.put("arranged", true), "tournament", tournament);
        }
        members.forEach((name, member) -> club.withObjectProperty("members").put(name, member.toString()));
    }

    @Override
    public boolean allowsRematch() {
        return !arranged;
    }

    @Override
    public void describe(ObjectNode game) {
        Json.putText(game.put("clubName", clubName).put("rated", rated), "tournament", tournament);
    }

    @Override
    public Message sentence() {
        return Message.of(rated ? "view.rated-in-club" : "view.in-club", "name", clubName);
    }

    /** The member's name, if they are seated or invited. */
    public Optional<String> seatOf(UUID member, Table table) {
        return nameOf(member)
                .filter(name -> table.invited().contains(name)
                        || (table.names().contains(name) && table.player(name).isPerson()));
    }

    /** With a name for that member, which is their own unless another has it here. */
    public ClubTie with(Member member, Table table) {
        if (members.containsValue(member.id)) {
            return this;
        }
        if (members.size() >= MAX_MEMBERS + (member.organiser ? Settings.MAX_PLAYERS : 0)) {
            throw ErrorCode.GAME_FULL.because("club.too-many-visitors", "max", MAX_MEMBERS);
        }
        return naming(member.id, Names.unlike(member.name, taken(table)));
    }

    /** With a neutral name for that member; empty if they have one, or were never here. */
    public Optional<ClubTie> anonymising(UUID member, Table table) {
        return nameOf(member)
                .filter(name -> !NEUTRAL.matcher(name).matches())
                .map(name -> naming(member, Names.unlike(MemberNames.NEUTRAL, taken(table))));
    }

    private List<String> taken(Table table) {
        return Stream.concat(members.keySet().stream(), table.names().stream()).toList();
    }

    private ClubTie naming(UUID member, String name) {
        var named = new HashMap<>(members);
        named.values().remove(member);
        named.put(name, member);
        return new ClubTie(owner, clubName, rated, arranged, tournament, Map.copyOf(named));
    }
}
