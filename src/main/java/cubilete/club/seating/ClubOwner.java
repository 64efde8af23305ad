package cubilete.club.seating;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.ClubRules;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Player;
import cubilete.engine.Table;
import cubilete.game.NewGame;
import cubilete.game.Owner;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Intervention;
import cubilete.game.access.Tie;
import cubilete.platform.access.Caller;
import cubilete.platform.db.Transactions;
import cubilete.platform.json.Json;
import cubilete.platform.retry.Turns;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Clubs, as games see them. */
@Singleton
class ClubOwner implements Owner {

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Invitations invitations;

    @Inject
    Event<Proposal> proposals;

    @Inject
    Turns turns;

    @Inject
    Transactions transactions;

    @Override
    public @Nullable Tie readTie(JsonNode state) {
        return ClubTie.read(state);
    }

    @Override
    public AccessPolicy policy(Tie tie, Table table, Caller caller) {
        return new MemberPolicy((ClubTie) tie, table, access.of(tie.owner(), caller), members);
    }

    /** The asker's new game, with the others invited who are still members. A lone person has nobody to wait for. */
    @Override
    public NewGame rematch(StoredGame<?> game, Caller caller) {
        var tie = ClubTie.of(game);
        var asker = access.of(tie.owner(), caller).requireMember();
        var settings = game.table().settings();
        var players = game.table().players().stream()
                .sorted(Comparator.comparingInt(Player::arrival))
                .toList();
        var present = members.names(tie.owner(), tie.members().values().stream());
        var people = players.stream()
                .map(tie::memberOf)
                .filter(member -> member != null && present.has(member))
                .toList();
        var seated = people.stream()
                .filter(member -> people.size() == 1 || member.equals(asker.id))
                .toList();
        var arrivals = new ArrayList<Command>();
        seated.forEach(member -> arrivals.add(Command.Join.person(member.toString())));
        players.stream()
                .filter(player -> !player.isPerson())
                .forEach(player -> arrivals.add(new Command.Join(player.name(), player.bot(), 0)));
        people.stream()
                .filter(member -> !seated.contains(member))
                .forEach(member -> arrivals.add(new Command.Invite(member.toString())));
        var club = clubs.require(tie.owner());
        var rules = (ObjectNode) Json.parse(game.rules());
        boolean rated = tie.rated()
                && settings.hasTrustedDice(asker.organiser)
                && ClubRules.haveOneMeaning(rules, ClubRules.inFull(game.type(), club.rules()));
        return new NewGame(
                seated.equals(people) ? settings : settings.byInvitation(),
                rules,
                Seed.random(),
                arrivals,
                ClubTie.to(club, rated));
    }

    @Override
    public void permit(Intervention change, Tie tie, Caller caller, Runnable save) {
        if (!(change instanceof Intervention.Invitation) && !((ClubTie) tie).arranged()) {
            save.run();
            return;
        }
        turns.take(
                tie.owner(),
                () -> transactions.call(() -> {
                    var club = clubs.lock(tie.owner());
                    if (change instanceof Intervention.Invitation invitation) {
                        invitations.add(club, access.of(club.id, caller).requireMember(), invitation);
                    } else {
                        proposals.fire(new Proposal(club, change));
                    }
                    save.run();
                    return club;
                }));
    }
}
