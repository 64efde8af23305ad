package cubilete.club.seating;

import cubilete.club.member.Member;
import cubilete.engine.Command;
import cubilete.engine.Entry;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Names;
import cubilete.engine.Play;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.access.Seats;
import cubilete.game.access.Usher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a game's tie through one change: which member has which name, and what an organiser did for others. */
final class ClubSeating implements Usher {

    private final MemberPolicy policy;
    private final boolean isCreation;
    private final Map<Integer, String> proxies = new HashMap<>();
    private ClubTie tie;

    ClubSeating(ClubTie tie, MemberPolicy policy, boolean isCreation) {
        this.tie = tie;
        this.policy = policy;
        this.isCreation = isCreation;
    }

    @Override
    public Command named(Command command, Table table) {
        if (policy.isService()) {
            return command;
        } else if (command instanceof Command.Invite invite) {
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

    /** Signs an undo, and the events of a command that an organiser gave for another player. Computer players' turns follow those. */
    @Override
    public void note(Command command, List<? extends Play.Moment<? extends Game<?>>> moments) {
        var organiser = policy.organiser().orElse(null);
        if (organiser == null || moments.isEmpty()) {
            return;
        }
        if (command instanceof Command.Undo) {
            sign(moments.get(0), organiser);
        } else if (moments.get(0).event() instanceof Event.OfPlayer first && isForAnother(command, first, organiser)) {
            moments.stream()
                    .takeWhile(moment -> moment.event() instanceof Event.OfPlayer event
                            && event.player().equals(first.player()))
                    .forEach(moment -> sign(moment, organiser));
        }
    }

    @Override
    public Entry signed(Entry entry) {
        return new Entry(entry.seq(), entry.request(), entry.event(), proxies.get(entry.seq()));
    }

    @Override
    public Seats seats(Table table) {
        return Seats.of(tie);
    }

    private boolean isForAnother(Command command, Event.OfPlayer first, Member organiser) {
        boolean isPersonal = command instanceof Command.Move
                || command instanceof Command.Resign
                || (first instanceof Event.Joined joined && joined.bot() == null);
        return command instanceof Command.Correction
                || (isPersonal && !organiser.id.equals(tie.members().get(first.player())));
    }

    private void sign(Play.Moment<? extends Game<?>> moment, Member organiser) {
        proxies.put(moment.entry().seq(), nameOf(organiser, moment.game().table()));
    }

    private String nameOf(Member member, Table table) {
        tie = tie.with(member, table);
        return tie.nameOf(member.id).orElseThrow();
    }
}
