package cubilete.game.service;

import cubilete.engine.Command;
import cubilete.engine.Entry;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Names;
import cubilete.engine.Play;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.ClubTie;
import cubilete.game.access.Principal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps a club's game's tie through one change: which member has which name, and what an organiser did for others. */
final class ClubSeating {
    private final AccessPolicy policy;
    private final boolean isCreation;
    private final Map<Integer, String> proxies = new HashMap<>();
    private ClubTie tie;

    ClubSeating(ClubTie tie, AccessPolicy policy, boolean isCreation) {
        this.tie = tie;
        this.policy = policy;
        this.isCreation = isCreation;
    }

    ClubTie tie() {
        return tie;
    }

    /** The command with the member whom it seats or invites under their name in this game. */
    Command named(Command command, Table table) {
        if (command instanceof Command.Invite invite) {
            return new Command.Invite(nameOf(policy.memberToInvite(invite.name()), table));
        } else if (command instanceof Command.Join join && join.bot() == null) {
            var name = nameOf(policy.memberToSeat(join.name()), table);
            if (table.invited().contains(name)) {
                return new Command.Rejoin(name, null);
            }
            if (!isCreation && !table.names().contains(name)) {
                policy.authoriseUninvited();
            }
            return new Command.Join(name, null, join.position());
        } else if (command instanceof Command.Join join
                && join.name() != null
                && Names.isLikeAny(join.name(), tie.members().keySet())) {
            // Whoever had that name may come back.
            throw ErrorCode.PLAYER_EXISTS.because("rule.player-exists", "player", join.name());
        }
        return command;
    }

    /** Refuses a caller who may not seat that member at the table as it is. */
    void authorise(Command.Join join, Table table) {
        var member = policy.memberToSeat(join.name());
        if (tie.seatOf(member.id(), table).isEmpty()) {
            policy.authoriseUninvited();
        }
    }

    /** Notes the events of a command that an organiser gave for another player. Computer players' turns follow those. */
    void note(Command command, List<? extends Play.Moment<? extends Game<?>>> moments) {
        if (!policy.isOrganiser() || moments.isEmpty() || !(moments.get(0).event() instanceof Event.OfPlayer first)) {
            return;
        }
        boolean forAnother = command instanceof Command.Move
                || command instanceof Command.Resign
                || (first instanceof Event.Joined joined && joined.bot() == null);
        if (command instanceof Command.Correction || (forAnother && !isOwnName(first.player()))) {
            moments.stream()
                    .takeWhile(moment -> moment.event() instanceof Event.OfPlayer event
                            && event.player().equals(first.player()))
                    .forEach(this::note);
        }
    }

    void note(Play.Moment<? extends Game<?>> moment) {
        policy.member()
                .ifPresent(organiser -> proxies.put(
                        moment.entry().seq(), nameOf(organiser, moment.game().table())));
    }

    Entry signed(Entry entry) {
        return new Entry(entry.seq(), entry.request(), entry.event(), proxies.get(entry.seq()));
    }

    private boolean isOwnName(String name) {
        return policy.member().flatMap(member -> tie.nameOf(member.id())).equals(Optional.of(name));
    }

    private String nameOf(Principal.Member member, Table table) {
        tie = tie.with(member, table);
        return tie.nameOf(member.id()).orElseThrow();
    }
}
