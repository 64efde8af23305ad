package cubilete.tournament;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import cubilete.club.ClubKey;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.game.Verdict;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One table of one round. */
@Entity
@Table(name = "club_pairings")
@IdClass(ClubKey.class)
public class Pairing {

    @Id
    UUID clubId;

    /** That of its game. */
    @Id
    @Column(name = "game_id")
    public UUID id;

    UUID tournamentId;
    public int round;
    int number;
    public List<UUID> members;
    public Status status = Status.PLAYING;

    /** Those of the members who have. */
    public List<UUID> resigned = List.of();

    // In the order of the members. They are empty until it has finished, and if its game went before that.
    public List<Integer> places = List.of();
    public List<Integer> points = List.of();

    Pairing() {}

    /** In the tournament's present round. */
    Pairing(Tournament tournament, int number, List<UUID> members) {
        clubId = tournament.clubId;
        id = UUID.randomUUID();
        tournamentId = tournament.id;
        round = tournament.round;
        this.number = number;
        this.members = members;
    }

    /** A game that is gone leaves the result that it had, if any. So does one that is reopened after its round, until it finishes again. */
    void hear(GameReport report, int presentRound) {
        var game = report.summary();
        status = game == null || game.status() == Status.FINISHED ? Status.FINISHED : Status.PLAYING;
        if (game != null) {
            resigned = game.players().stream()
                    .filter(GameReport.Seat::resigned)
                    .map(GameReport.Seat::member)
                    .toList();
        }
        if (status == Status.PLAYING && round == presentRound) {
            places = List.of();
            points = List.of();
        } else if (game != null && report.bringsResult()) {
            var verdicts = report.verdicts();
            var seats = Maps.uniqueIndex(game.players(), seat -> requireNonNull(seat.member()));
            // In a round that an earlier release drew, whoever was erased before the game was made had no seat in it.
            places = members.stream()
                    .map(seats::get)
                    .map(seat -> seat == null ? seats.size() + 1 : place(seat, game.players(), verdicts))
                    .toList();
            points = members.stream()
                    .map(verdicts::get)
                    .map(verdict -> verdict == null ? 0 : verdict.points())
                    .toList();
        }
    }

    /**
     * Those who neither won nor resigned go by their points, and not by the game's places: where it ended early, those
     * favour whoever has had one more turn.
     */
    private static int place(GameReport.Seat own, List<GameReport.Seat> all, Map<UUID, Verdict> verdicts) {
        if (own.won() || own.resigned() || all.stream().noneMatch(GameReport.Seat::won)) {
            return own.place();
        }
        var worseFirst = Comparator.<GameReport.Seat>comparingInt(
                        seat -> requireNonNull(verdicts.get(seat.member())).points())
                .thenComparingInt(seat -> -seat.place());
        return 1
                + (int) all.stream()
                        .filter(other -> other.won() || (!other.resigned() && worseFirst.compare(other, own) > 0))
                        .count();
    }
}
