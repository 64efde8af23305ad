package cubilete.tournament;

import cubilete.club.Club;
import cubilete.club.Clubs;
import cubilete.club.Named;
import cubilete.club.game.ClubFollower;
import cubilete.club.log.ClubEvent;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.ClubPolicy;
import cubilete.club.member.Member;
import cubilete.club.member.Members;
import cubilete.club.seating.Leavers;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.platform.access.Caller;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Creates, changes, enters, advances and deletes tournaments. */
@Singleton
@Transactional
public class TournamentService {

    /** {@code players} are members, by id or name. */
    public record Setup(Format format, List<String> players) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Tournaments tournaments;

    @Inject
    Entrants entrants;

    @Inject
    Pairings pairings;

    @Inject
    Rounds rounds;

    @Inject
    Leavers leavers;

    @Inject
    ClubFollower follower;

    @Inject
    Clock clock;

    public Named<Scoreboard> create(UUID clubId, Setup setup, Caller caller) {
        var club = access.lockAsOrganiser(clubId, caller);
        if (tournaments.countUnfinished(clubId) >= Tournament.MAX_UNFINISHED) {
            throw ErrorCode.CLUB_FULL.because("tournament.too-many", "max", Tournament.MAX_UNFINISHED);
        }
        var players = new LinkedHashSet<UUID>();
        for (var meant : members.meant(clubId, setup.players())) {
            if (!players.add(
                    meant.orElseThrow(() -> Member.notFound(setup.players().get(players.size()))).id)) {
                throw Reason.REPEATED.at("players[" + players.size() + "]", "field.repeated");
            }
        }
        var tournament = new Tournament(clubId, setup.format(), clock.instant());
        tournaments.persist(tournament);
        entrants.add(tournament, players);
        rounds.log(club, tournament, ClubEvent.Type.TOURNAMENT_CREATED);
        rounds.log(club, tournament, ClubEvent.Type.PLAYER_ENTERED, players);
        return tournaments.withNames(tournament);
    }

    public Named<Scoreboard> edit(UUID clubId, UUID id, Format.Edit edit, Caller caller) {
        var club = access.lockAsOrganiser(clubId, caller);
        var tournament = tournaments.require(clubId, id);
        rounds.catchUp(club, tournament);
        tournament.requireUnfinished();
        var format = tournament.format.edited(edit, tournament.round);
        if (!format.equals(tournament.format)) {
            tournament.format = format;
            rounds.log(club, tournament, ClubEvent.Type.TOURNAMENT_CHANGED);
            rounds.settle(club, tournament);
        }
        return tournaments.withNames(tournament);
    }

    public Named<Scoreboard> startRound(UUID clubId, UUID id, Caller caller) {
        var club = access.lockAsOrganiser(clubId, caller);
        var tournament = tournaments.require(clubId, id);
        rounds.catchUp(club, tournament);
        rounds.start(club, tournament, caller.budget());
        return tournaments.withNames(tournament);
    }

    /** With no {@code player}, the caller enters. */
    public Named<Scoreboard> enter(UUID clubId, UUID id, Optional<String> player, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        var member = entrant(club, player, policy);
        var tournament = tournaments.require(clubId, id);
        var earlier = entrants.of(tournament, member.id);
        // A withdrawal by mistake must be mendable though it finished the tournament: by ending a last table, or by
        // leaving too few.
        boolean reopens = tournament.phase == Tournament.Phase.FINISHED
                && policy.isOrganiser()
                && earlier.filter(entrant -> entrant.withdrawn).isPresent()
                && pairings.of(tournament, member.id).isPresent();
        if (!reopens) {
            tournament.requireUnfinished();
        }
        if (earlier.filter(entrant -> !entrant.withdrawn).isPresent()) {
            throw ErrorCode.PLAYER_EXISTS.because("tournament.has-entered", "player", member.name);
        }
        authoriseEntry(tournament, earlier, policy);
        if (earlier.filter(Entrant::counts).isEmpty() && entrants.countRanked(tournament) >= Format.MAX_PLAYERS) {
            throw ErrorCode.GAME_FULL.because("tournament.full", "max", Format.MAX_PLAYERS);
        }
        earlier.ifPresentOrElse(
                entrant -> {
                    entrant.withdrawn = false;
                    entrant.removed = false;
                },
                () -> entrants.add(tournament, List.of(member.id)));
        rounds.log(club, tournament, ClubEvent.Type.PLAYER_ENTERED, List.of(member.id));
        if (reopens) {
            rounds.settle(club, tournament);
        }
        return tournaments.withNames(tournament);
    }

    public Named<Scoreboard> withdraw(UUID clubId, UUID id, Optional<String> player, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        var member = entrant(club, player, policy);
        var tournament = tournaments.require(clubId, id);
        tournament.requireUnfinished();
        var entrant = entrants.of(tournament, member.id)
                .filter(found -> !found.withdrawn)
                .orElseThrow(
                        () -> ErrorCode.UNKNOWN_PLAYER.because("tournament.has-not-entered", "player", member.name));
        entrant.withdrawn = true;
        entrant.removed = !policy.requireMember().id.equals(member.id);
        rounds.log(club, tournament, ClubEvent.Type.PLAYER_WITHDREW, List.of(member.id));
        pairings.of(tournament, member.id).ifPresent(table -> {
            leavers.resign(table.id, member.id, caller.budget());
            follower.catchUp(club, List.of(table.id));
        });
        rounds.settle(club, tournament);
        return tournaments.withNames(tournament);
    }

    public Tournament delete(UUID clubId, UUID id, Caller caller) {
        var club = access.lockAsOrganiser(clubId, caller);
        var tournament = tournaments.require(clubId, id);
        tournaments.deleteWhole(tournament);
        rounds.log(club, tournament, ClubEvent.Type.TOURNAMENT_DELETED);
        return tournament;
    }

    /** Whoever left of their own accord needs nobody's leave to come back. */
    private static void authoriseEntry(Tournament tournament, Optional<Entrant> earlier, ClubPolicy policy) {
        if (earlier.filter(entrant -> entrant.removed).isPresent()) {
            policy.requireOrganiser("tournament.removed");
        } else if (earlier.isEmpty() && !tournament.takesEntries()) {
            policy.requireOrganiser(
                    tournament.format.entry() == Format.Entry.ORGANISER
                            ? "tournament.organiser-enters"
                            : "tournament.entries-closed");
        }
    }

    private Member entrant(Club club, Optional<String> named, ClubPolicy policy) {
        var own = policy.requireMember();
        var member = named.map(idOrName -> members.require(club.id, idOrName)).orElse(own);
        policy.requireFor(member.id);
        return member;
    }
}
