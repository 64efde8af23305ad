package cubilete.game.service;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Player;
import cubilete.engine.Table;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.ClubTie;
import cubilete.platform.json.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who plays the next game, and how it begins. */
final class Rematches {
    private Rematches() {}

    /** Everyone, as they came before. With an {@code asker}, that one comes first and the other people are invited. */
    static List<Command> arrivals(Table table, @Nullable String asker) {
        return table.players().stream()
                .sorted(Comparator.comparingInt(player -> player.name().equals(asker) ? 0 : player.arrival()))
                .<Command>map(player ->
                        asker == null || !player.isPerson() || player.name().equals(asker)
                                ? new Command.Rejoin(player.name(), player.bot())
                                : new Command.Invite(player.name()))
                .toList();
    }

    /** The asker's new game, with the others invited who are still members. A lone person has nobody to wait for. */
    static NewGame inClub(StoredGame<?> game, ClubTie tie, AccessPolicy policy, ClubDirectory clubs) {
        var table = game.table();
        var players = table.players().stream()
                .sorted(Comparator.comparingInt(Player::arrival))
                .toList();
        var people = players.stream()
                .map(tie::memberOf)
                .filter(Objects::nonNull)
                .map(UUID::toString)
                .filter(member -> clubs.find(tie.club(), member).isPresent())
                .toList();
        var asker = policy.member().map(member -> member.id().toString());
        var seated = people.stream()
                .filter(member -> people.size() == 1 || asker.equals(Optional.of(member)))
                .toList();
        var invited = people.stream().filter(member -> !seated.contains(member)).toList();
        var computers = players.stream()
                .filter(player -> !player.isPerson())
                .map(player -> new Command.Join(player.name(), player.bot(), 0));
        var club = clubs.charter(tie.club().toString());
        boolean rated = tie.rated() && table.settings().hasTrustedDice(policy.isOrganiser());
        return new NewGame(
                invited.isEmpty() ? table.settings() : table.settings().byInvitation(),
                (ObjectNode) Json.parse(game.rules()),
                Seed.random(),
                Stream.concat(seated.stream().map(Command.Join::person), computers)
                        .toList(),
                new NewGame.InClub(club.id(), club.name(), rated, invited));
    }
}
