package cubilete.admin.rest;

import com.fasterxml.jackson.annotation.JsonProperty;
import cubilete.admin.Inventory;
import cubilete.club.Club;
import cubilete.club.rest.Answers;
import cubilete.engine.Player;
import cubilete.engine.Status;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Renders all games and all clubs. */
final class InventoryView {

    private record ShownGame(
            UUID id,
            String game,
            Status status,
            List<String> players,
            @JsonProperty("public") boolean isPublic,
            @Nullable UUID club,
            int events,
            long bytes,
            String createdAt,
            String changedAt) {}

    private record ShownClub(
            UUID id, String name, Club.Joining join, int memberCount, long lastSeq, String createdAt) {}

    private InventoryView() {}

    static Answer games(Page<Inventory.Entry> page, Presentation how) {
        return Answers.page(
                how,
                "games",
                page.map(InventoryView::show),
                "admin.view.games",
                4,
                (game, language) -> Answers.cells(
                        "/" + game.game() + "/" + game.id(),
                        Words.of(game.status()),
                        game.changedAt(),
                        String.join(", ", game.players()),
                        game.events(),
                        game.bytes()));
    }

    static Answer clubs(Page<Club> page, Presentation how) {
        return Answers.page(
                how,
                "clubs",
                page.map(club -> new ShownClub(
                        club.id, club.name, club.joining, club.memberCount, club.lastSeq, text(club.createdAt))),
                "admin.view.clubs",
                3,
                (club, language) ->
                        Answers.cells(club.id(), club.createdAt(), club.name(), club.memberCount(), club.lastSeq()));
    }

    private static ShownGame show(Inventory.Entry game) {
        var table = game.table();
        return new ShownGame(
                game.id(),
                game.kind(),
                table.status(),
                table.players().stream().map(Player::name).toList(),
                table.settings().isPublic(),
                game.club(),
                game.events(),
                game.bytes(),
                text(game.createdAt()),
                text(game.changedAt()));
    }

    private static String text(Instant time) {
        return time.truncatedTo(ChronoUnit.MILLIS).toString();
    }
}
