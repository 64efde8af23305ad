package cubilete.generala;

import static java.util.stream.Collectors.joining;

import cubilete.dice.Pips;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Odds;
import cubilete.service.Grid;
import cubilete.table.Narrator;
import cubilete.table.Player;
import cubilete.table.Table;
import cubilete.table.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generala for a terminal: the dice, and the score table with what each open box offers. */
final class GeneralaText {

    private static final int DIE_WIDTH = 10;

    private GeneralaText() {}

    static String draw(Generala game) {
        var table = game.table();
        var text = new StringBuilder(
                "Generala · round " + game.round() + " of " + game.rules().rounds() + " · " + Narrator.standing(table));
        if (table.isPlaying()) {
            text.append(" · ")
                    .append(Words.count(game.turn().rollsLeft(), "throw", "throws"))
                    .append(" left");
            text.append(game.turn().served() ? " · served" : "");
        }
        text.append("\n\n");
        if (game.turn().hasDice()) {
            text.append(dice(game.turn())).append('\n');
        }
        return text.append(scoreTable(game)).append("· open   x crossed out\n").toString();
    }

    private static String dice(Turn turn) {
        var lines = new ArrayList<String>();
        lines.add("╭───────╮ ".repeat(Hand.SIZE));
        for (int row = 0; row < 3; row++) {
            int first = 3 * row;
            lines.add(turn.dice().stream()
                    .map(face -> IntStream.range(first, first + 3)
                            .mapToObj(cell -> Pips.of(face).contains(cell) ? "●" : " ")
                            .collect(joining(" ", "│ ", " │ ")))
                    .collect(joining()));
        }
        lines.add("╰───────╯ ".repeat(Hand.SIZE));
        lines.add(IntStream.range(0, Hand.SIZE)
                .mapToObj(position ->
                        turn.heldPositions().contains(position) ? " [" + position + "] held" : "   [" + position + "]")
                .map(label -> label + " ".repeat(DIE_WIDTH - label.length()))
                .collect(joining()));
        return lines.stream().map(String::stripTrailing).collect(joining("\n", "", "\n"));
    }

    private static String scoreTable(Generala game) {
        var players = game.table().players();
        boolean playing = game.table().isPlaying();
        var offers = playing ? offers(game.position()) : Map.<Box, List<String>>of();
        var noOffer = playing ? List.of("", "", "") : List.<String>of();
        var grid = new Grid();
        grid.row(row(
                        "Box",
                        players,
                        player -> heading(game.table(), player),
                        playing ? List.of("Now", "Chance", "Hold") : noOffer))
                .rule();
        for (var box : game.rules().boxes()) {
            grid.row(row(
                    Words.of(box),
                    players,
                    player -> score(game.card(player.name()), box),
                    offers.getOrDefault(box, noOffer)));
        }
        grid.rule()
                .row(row(
                        "Total",
                        players,
                        player -> String.valueOf(game.card(player.name()).total()),
                        noOffer));
        return grid.draw(1);
    }

    /** For each open box: its points now, the chance of making it this turn, and the faces to hold for that. */
    private static Map<Box, List<String>> offers(Position position) {
        var points = new HashMap<Box, String>();
        position.options().forEach(option -> points.put(option.box(), String.valueOf(option.points())));
        var offers = new HashMap<Box, List<String>>();
        for (var odds : Odds.of(position)) {
            var hold = odds.holdFaces().size() == Hand.SIZE
                    ? ""
                    : odds.holdFaces().stream().map(String::valueOf).collect(joining(" "));
            offers.put(
                    odds.box(),
                    List.of(
                            points.getOrDefault(odds.box(), ""),
                            String.format(Locale.ROOT, "%.1f%%", 100 * odds.probability()),
                            hold));
        }
        return offers;
    }

    private static List<String> row(
            String label, List<Player> players, Function<Player, String> cell, List<String> offer) {
        return Stream.of(Stream.of(label), players.stream().map(cell), offer.stream())
                .flatMap(cells -> cells)
                .toList();
    }

    private static String heading(Table table, Player player) {
        boolean inTurn = table.isPlaying() && table.current().equals(player);
        return (inTurn ? "> " : "") + player.name() + (player.resigned() ? " (resigned)" : "");
    }

    private static String score(Card card, Box box) {
        if (!card.has(box)) {
            return "·";
        }
        return card.pointsIn(box) == 0 ? "x" : String.valueOf(card.pointsIn(box));
    }
}
