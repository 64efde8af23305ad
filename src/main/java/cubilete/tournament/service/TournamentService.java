package cubilete.tournament.service;

import cubilete.club.Club;
import cubilete.club.service.ClubChange;
import cubilete.club.service.ClubCommitter;
import cubilete.club.service.ClubRequest;
import cubilete.club.service.MemberService;
import cubilete.club.view.Answers;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.game.RenderedResponse;
import cubilete.game.access.ClubPolicy;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.JobRunner;
import cubilete.platform.json.Json;
import cubilete.tournament.Entrant;
import cubilete.tournament.Format;
import cubilete.tournament.Tournament;
import cubilete.tournament.Tournament.Phase;
import cubilete.tournament.store.EntrantRows;
import cubilete.tournament.store.PairingRows;
import cubilete.tournament.store.TournamentRows;
import cubilete.tournament.view.TournamentPresenter;
import jakarta.inject.Singleton;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Creates, enters, advances and deletes tournaments. */
@Singleton
public class TournamentService {

    /** About what one player's part in a game stores before any move, and with their timeouts, after which no computer plays here. */
    private static final long STORED_PER_SEAT = 1_500;

    private static final long STORED_PER_CLOCKED_SEAT = 6_000;
    private static final long STORED_PER_ENTRANT = 200;

    /** In requests. The first of its games may need the club's rules solved. */
    private static final int PRICE_OF_A_ROUND = 10;

    /** {@code players} are members, by id or name. */
    public record Setup(Format format, List<String> players) {}

    private final ClubCommitter committer;
    private final RoundRunner runner;
    private final TournamentPresenter presenter;
    private final JobRunner jobs;

    TournamentService(ClubCommitter committer, RoundRunner runner, TournamentPresenter presenter, JobRunner jobs) {
        this.committer = committer;
        this.runner = runner;
        this.presenter = presenter;
        this.jobs = jobs;
    }

    public RenderedResponse create(UUID club, Setup setup, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            policy.requireOrganiser();
            request.budget().spend(setup.players().size() / MemberService.NAMES_PER_REQUEST);
            if (TournamentRows.countUnfinished(change.sql, club) >= Tournament.MAX_UNFINISHED) {
                throw ErrorCode.CLUB_FULL.because("tournament.too-many", "max", Tournament.MAX_UNFINISHED);
            }
            var tournament =
                    new Tournament(club, UUID.randomUUID(), setup.format(), 0, Phase.WAITING, List.of(), change.now);
            var members = new LinkedHashSet<UUID>();
            for (var player : setup.players()) {
                if (!members.add(change.member(player).id())) {
                    throw Reason.REPEATED.at("players[" + members.size() + "]", "field.repeated");
                }
            }
            TournamentRows.insert(change.sql, tournament);
            enter(change, tournament, List.copyOf(members));
            return Answers.at(tournament.path(), show(change, tournament, request));
        });
    }

    public RenderedResponse enter(UUID club, UUID id, Optional<String> player, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            var tournament = TournamentRows.require(change.sql, club, id);
            var member = entrant(change, policy, player);
            var earlier = EntrantRows.find(change.sql, tournament, member.id());
            boolean reopens = tournament.phase() == Phase.FINISHED
                    && policy.isOrganiser()
                    && earlier.filter(entrant -> mayHaveEndedIt(change, tournament, entrant))
                            .isPresent();
            if (!reopens) {
                tournament.requireUnfinished();
            }
            if (earlier.filter(entrant -> !entrant.withdrawn()).isPresent()) {
                throw ErrorCode.PLAYER_EXISTS.because("tournament.has-entered", "player", member.name());
            }
            authoriseEntry(tournament, earlier, policy);
            if (earlier.filter(Entrant::counts).isEmpty()
                    && EntrantRows.countAll(change.sql, tournament) >= Format.MAX_PLAYERS) {
                throw ErrorCode.GAME_FULL.because("tournament.full", "max", Format.MAX_PLAYERS);
            }
            enter(change, tournament, List.of(member.id()));
            return show(change, reopens ? Rounds.settle(change, tournament) : tournament, request);
        });
    }

    public RenderedResponse withdraw(UUID club, UUID id, Optional<String> player, ClubRequest request) {
        var answer = committer.answerMember(club, request, (change, policy) -> {
            var tournament = TournamentRows.require(change.sql, club, id);
            var member = entrant(change, policy, player);
            tournament.requireUnfinished();
            boolean removed = !policy.requireMember().id().equals(member.id());
            if (!EntrantRows.withdraw(change.sql, tournament, member.id(), removed)) {
                throw ErrorCode.UNKNOWN_PLAYER.because("tournament.has-not-entered", "player", member.name());
            }
            return show(change, Rounds.settle(change, tournament), request);
        });
        // The runner comes to it anyway, so a failure here loses nothing.
        jobs.run("A withdrawal", () -> runner.carryOut(club, id));
        return answer;
    }

    /** {@code caller} is checked first, since waiting for the club to catch up takes a while. */
    public RenderedResponse startRound(UUID club, UUID id, ClubPolicy caller, ClubRequest request) {
        caller.requireOrganiser();
        runner.catchUp(club, id);
        var answer = committer.answerMember(club, request, (change, policy) -> {
            policy.requireOrganiser();
            var drawn = Rounds.drawNext(change, TournamentRows.require(change.sql, club, id));
            request.budget().spend(PRICE_OF_A_ROUND);
            if (!drawn.format().autoNext()) {
                change.stores(EntrantRows.countPlayers(change.sql, drawn) * storedPerSeat(change.club, drawn.format()));
            }
            // As it will be when the answer is sent.
            return show(change, drawn.in(Phase.PLAYING), request);
        });
        // An erasure may come between reading the names and seating them. If it fails again, the runner goes on.
        if (!jobs.run("A round", () -> runner.carryOut(club, id))) {
            runner.carryOut(club, id);
        }
        return answer;
    }

    public void delete(UUID club, UUID id, ClubRequest request) {
        committer.change(club, request, (change, policy) -> {
            policy.requireOrganiser();
            TournamentRows.delete(change.sql, TournamentRows.require(change.sql, club, id));
            return true;
        });
    }

    /** A withdrawal by mistake must be mendable though it finished the tournament: by ending a last table, or by leaving too few. */
    private static boolean mayHaveEndedIt(ClubChange change, Tournament tournament, Entrant entrant) {
        return entrant.withdrawn()
                && PairingRows.ofPresentRound(change.sql, tournament).stream()
                        .anyMatch(table -> table.members().contains(entrant.member()));
    }

    /** Whoever left of their own accord may always come back. */
    private static void authoriseEntry(Tournament tournament, Optional<Entrant> earlier, ClubPolicy policy) {
        if (earlier.filter(Entrant::removed).isPresent()) {
            policy.requireOrganiser("tournament.removed");
        } else if (earlier.isEmpty() && !tournament.takesEntries()) {
            policy.requireOrganiser(
                    tournament.format().entry() == Format.Entry.ORGANISER
                            ? "tournament.organiser-enters"
                            : "tournament.entries-closed");
        }
    }

    /** Nobody is there to pay for rounds that start by themselves, so each entry does. */
    private static void enter(ClubChange change, Tournament tournament, List<UUID> members) {
        var format = tournament.format();
        int roundsAhead = format.autoNext() ? format.lastRound() - tournament.round() : 0;
        change.stores(members.size() * (STORED_PER_ENTRANT + roundsAhead * storedPerSeat(change.club, format)));
        EntrantRows.enter(change.sql, tournament, members);
    }

    /** Each game has its own copy of the rules. */
    private static long storedPerSeat(Club club, Format format) {
        long rules = Json.bytes(club.rules().path(format.kind())).length / format.tableSize();
        return rules + (format.turnSeconds() == null ? STORED_PER_SEAT : STORED_PER_CLOCKED_SEAT);
    }

    private static Member entrant(ClubChange change, ClubPolicy policy, Optional<String> named) {
        var member = named.map(change::member).orElseGet(policy::requireMember);
        policy.requireFor(member.id());
        return member;
    }

    private RenderedResponse show(ClubChange change, Tournament tournament, ClubRequest request) {
        var scoreboard = TournamentQueries.inFull(change.sql, tournament, request.budget());
        return presenter.tournament(scoreboard, change.names(scoreboard.members()), request.presentation());
    }
}
