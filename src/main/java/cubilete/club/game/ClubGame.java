package cubilete.club.game;

import cubilete.club.ClubKey;
import cubilete.engine.Status;
import cubilete.game.GameReport;
import cubilete.platform.json.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a club knows of one of its games. */
@Entity
@Table(name = "club_games")
@IdClass(ClubKey.class)
public class ClubGame {

    /** Which games to list. A null is any. */
    public record Filter(
            @Nullable String kind,
            @Nullable Status status,
            @Nullable UUID player,
            @Nullable UUID toPlay) {}

    @Id
    public UUID clubId;

    @Id
    @Column(name = "game_id")
    public UUID id;

    public String kind;
    public Instant createdAt;
    public @Nullable Instant finishedAt;
    private Instant changedAt;
    private String summary;

    // The summary says these too. They are there to find games by.
    Status status;

    @Nullable
    UUID toPlay;

    ClubGame() {}

    ClubGame(ClubKey key, GameReport.Summary first) {
        clubId = key.clubId();
        id = key.id();
        kind = first.kind();
        createdAt = first.createdAt();
        changedAt = createdAt;
        status = first.status();
        summary = "";
    }

    public GameReport.Summary summary() {
        return Json.read(summary, GameReport.Summary.class);
    }

    /** Takes its next reports, in order. One that says that it is gone changes nothing here. */
    void hear(List<GameReport> reports) {
        GameReport.Summary last = null;
        for (var report : reports) {
            if (report.summary() != null) {
                last = report.summary();
                changedAt = report.at();
                if (last.status() != Status.FINISHED) {
                    finishedAt = null;
                } else if (report.tells(GameReport.Happening.FINISHED)) {
                    finishedAt = changedAt;
                }
            }
        }
        if (last != null) {
            summary = Json.write(last);
            status = last.status();
            toPlay = last.toPlay();
        }
    }
}
