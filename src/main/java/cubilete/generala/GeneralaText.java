package cubilete.generala;

import static java.util.stream.Collectors.joining;

import cubilete.dice.Pips;
import cubilete.engine.Narrator;
import cubilete.engine.Player;
import cubilete.engine.Table;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Odds;
import cubilete.text.Grid;
import cubilete.text.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generala for a terminal: the dice, and the score table with what each open box offers. */
record GeneralaText(Generala game, Language language) {

    private static final int DIE_WIDTH = 10;

    String draw() {
        var table = game.table();
        var text = new StringBuilder(language.say(
                "generala.view.title",
                "round",
                game.round(),
                "rounds",
                game.rules().rounds(),
                "standing",
                Narrator.standing(table)));
        if (table.hasTurn()) {
            text.append(" · ")
                    .append(language.say(
                            "generala.view.throws-left", "count", game.turn().rollsLeft()));
            text.append(game.turn().served() ? " · " + language.say("generala.view.served") : "");
        }
        text.append("\n\n");
        if (game.turn().hasDice()) {
            text.append(dice(game.turn())).append('\n');
        }
        return text.append(scoreTable())
                .append(language.say("generala.view.legend"))
                .append('\n')
                .toString();
    }

    private String dice(Turn turn) {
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
                .mapToObj(position -> turn.heldPositions().contains(position)
                        ? " [" + position + "] " + language.say("generala.view.held")
                        : "   [" + position + "]")
                .map(label -> label + " ".repeat(Math.max(0, DIE_WIDTH - label.length())))
                .collect(joining()));
        return lines.stream().map(String::stripTrailing).collect(joining("\n", "", "\n"));
    }

    private String scoreTable() {
        var players = game.table().players();
        var columns = offerColumns();
        var offers = columns.isEmpty() ? Map.<Box, List<String>>of() : offers(game.position());
        var noOffer = Collections.nCopies(columns.size(), "");
        var grid = new Grid();
        grid.row(row(language.say("generala.view.box"), players, player -> heading(game.table(), player), columns))
                .rule();
        for (var box : game.rules().boxes()) {
            grid.row(row(
                    language.say(box.label()),
                    players,
                    player -> score(game.card(player.name()), box),
                    offers.getOrDefault(box, noOffer).subList(0, columns.size())));
        }
        grid.rule()
                .row(row(
                        language.say("generala.view.total"),
                        players,
                        player -> String.valueOf(game.card(player.name()).total()),
                        noOffer));
        return grid.draw(1);
    }

    /** A game without advice shows only what each box would take now. */
    private List<String> offerColumns() {
        if (!game.table().hasTurn()) {
            return List.of();
        }
        return Stream.of("generala.view.now", "generala.view.chance", "generala.view.hold")
                .limit(game.table().settings().advice() ? 3 : 1)
                .map(language::say)
                .toList();
    }

    /** For each open box: its points now, the chance of making it this turn, and the faces to hold for that. */
    private Map<Box, List<String>> offers(Position position) {
        var points = new HashMap<Box, String>();
        position.options().forEach(option -> points.put(option.box(), String.valueOf(option.points())));
        var offers = new HashMap<Box, List<String>>();
        for (var odds : Odds.of(position)) {
            var hold = odds.holdFaces().size() == Hand.SIZE
                    ? ""
                    : odds.holdFaces().stream().map(String::valueOf).collect(joining(" "));
            offers.put(
                    odds.box(),
                    List.of(points.getOrDefault(odds.box(), ""), language.percent(odds.probability()), hold));
        }
        return offers;
    }

    private static List<String> row(
            String label, List<Player> players, Function<Player, String> cell, List<String> offer) {
        return Stream.of(Stream.of(label), players.stream().map(cell), offer.stream())
                .flatMap(cells -> cells)
                .toList();
    }

    private String heading(Table table, Player player) {
        boolean inTurn = table.hasTurn() && table.current().equals(player);
        return (inTurn ? "> " : "")
                + (player.resigned() ? language.say("generala.view.resigned", "player", player.name()) : player.name());
    }

    private static String score(Card card, Box box) {
        if (!card.has(box)) {
            return "·";
        }
        return card.pointsIn(box) == 0 ? "x" : String.valueOf(card.pointsIn(box));
    }
}
