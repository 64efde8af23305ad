package cubilete.tournament.service;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import cubilete.club.ClubGame;
import cubilete.club.service.ClubChange;
import cubilete.club.service.ClubFeature;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameReport;
import cubilete.game.Verdict;
import cubilete.game.access.Intervention;
import cubilete.platform.db.Database;
import cubilete.platform.db.Sql;
import cubilete.tournament.Entrant;
import cubilete.tournament.Tournament;
import cubilete.tournament.store.EntrantRows;
import cubilete.tournament.store.PairingRows;
import cubilete.tournament.store.TournamentRows;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** Keeps tournaments level with their club's games and members. */
@Singleton
class TournamentFeature implements ClubFeature {

    private final Database database;

    TournamentFeature(Database database) {
        this.database = database;
    }

    @Override
    public List<String> tables() {
        return List.of("club_tournaments", "club_pairings", "club_entrants");
    }

    @Override
    public void gamesChanged(ClubChange change, List<ClubGame> games, Map<UUID, Map<UUID, Verdict>> verdicts) {
        var byId = games.stream().collect(toMap(ClubGame::id, game -> game));
        var found = PairingRows.ofGames(change.sql, change.club.id(), byId.keySet());
        found.stream().collect(groupingBy(PairingRows.Owned::tournament)).forEach((id, owned) -> {
            var tournament = find(change, id);
            var tables = owned.stream()
                    .map(PairingRows.Owned::table)
                    .map(table -> table.after(
                            requireNonNull(byId.get(table.gameId())).summary(),
                            verdicts.get(table.gameId()),
                            tournament.round()))
                    .toList();
            PairingRows.update(change.sql, change.club.id(), tables);
            var players = tables.stream()
                    .filter(table -> table.round() == tournament.round())
                    .map(table -> requireNonNull(byId.get(table.gameId())))
                    .collect(toMap(ClubGame::id, TournamentFeature::stillPlaying));
            EntrantRows.leaveAgain(change.sql, tournament, players);
            Rounds.settle(change, tournament);
        });
    }

    @Override
    public void memberLeft(ClubChange change, UUID member) {
        for (var id : EntrantRows.tournamentsOf(change.sql, change.club.id(), member)) {
            var tournament = find(change, id);
            EntrantRows.withdraw(change.sql, tournament, member, false);
            Rounds.settle(change, tournament);
        }
    }

    @Override
    public void requireConsent(UUID club, UUID game, Intervention intervention) {
        database.run(sql -> PairingRows.ofGames(sql, club, List.of(game)).stream()
                        .findFirst()
                        .flatMap(owned -> TournamentRows.find(sql, club, owned.tournament()))
                        .flatMap(tournament -> objection(sql, tournament, intervention)))
                .ifPresent(refusal -> {
                    throw refusal;
                });
    }

    private static Optional<Refusal> objection(Sql sql, Tournament tournament, Intervention intervention) {
        var name = tournament.format().name();
        if (intervention instanceof Intervention.Comeback comeback) {
            boolean hasLeft = comeback.members().stream()
                    .flatMap(member -> EntrantRows.find(sql, tournament, member).stream())
                    .anyMatch(Entrant::withdrawn);
            return hasLeft
                    ? Optional.of(ErrorCode.NOT_ALLOWED.because("tournament.enter-before-undo", "name", name))
                    : Optional.empty();
        }
        return Optional.of(ErrorCode.NOT_ALLOWED.because("tournament.keeps-its-games", "name", name));
    }

    private static List<UUID> stillPlaying(ClubGame game) {
        var summary = game.summary();
        return summary == null || summary.status() != Status.PLAYING
                ? List.of()
                : summary.players().stream()
                        .filter(seat -> !seat.resigned())
                        .map(GameReport.Seat::member)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** One that its tables or entrants name, so its absence is a fault of ours and no refusal. */
    private static Tournament find(ClubChange change, UUID id) {
        return TournamentRows.find(change.sql, change.club.id(), id).orElseThrow();
    }
}
