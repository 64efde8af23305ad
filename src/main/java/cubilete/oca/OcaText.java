package cubilete.oca;

import static java.util.stream.Collectors.joining;

import cubilete.engine.Narrator;
import cubilete.engine.Player;
import cubilete.oca.commands.SquareNames;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.Square;
import cubilete.text.Grid;
import cubilete.text.Language;
import cubilete.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Oca for a terminal: the board, winding down from Start to the last square, with a letter for each piece. */
record OcaText(Oca game, Language language) {

    private static final int SIDE = 8;
    private static final int CELL_WIDTH = 6;

    String draw() {
        var text = new StringBuilder(language.say("oca.view.title", "standing", Narrator.standing(game.table())));
        text.append("\n\n").append(board()).append(legend());
        if (game.board().oneDieFrom() != null) {
            text.append(language.say("oca.view.one-die", "square", game.board().oneDieFrom()))
                    .append('\n');
        }
        text.append('\n');
        for (var player : game.table().players()) {
            text.append(letter(player))
                    .append("  ")
                    .append(player.name())
                    .append(": ")
                    .append(language.say(whereabouts(player)))
                    .append('\n');
        }
        return text.toString();
    }

    private String board() {
        var grid = new Grid();
        for (int row = 0; row * SIDE <= game.board().lastSquare(); row++) {
            var squares = new ArrayList<>(
                    IntStream.range(row * SIDE, (row + 1) * SIDE).boxed().toList());
            if (row % 2 == 1) {
                Collections.reverse(squares);
            }
            if (row > 0) {
                grid.rule();
            }
            grid.row(squares.stream().map(this::label).toList());
            grid.row(squares.stream().map(this::pieces).toList());
        }
        return grid.draw(SIDE);
    }

    private String label(int number) {
        var label = caption(number);
        return label + " ".repeat(Math.max(0, CELL_WIDTH - label.length()));
    }

    private String caption(int number) {
        if (number >= game.board().lastSquare()) {
            return number == game.board().lastSquare() ? language.say("oca.view.goal", "square", number) : "";
        }
        return number == Board.START
                ? language.say("oca.view.start")
                : number + game.board().square(number).map(OcaText::mark).orElse("");
    }

    private static String mark(Square square) {
        return switch (square.effect()) {
            case JUMP ->
                ">" + square.to() + (square.rollAgain() ? "+" : "") + (square.turns() > 0 ? " z" + square.turns() : "");
            case REPEAT -> " >>";
            case REST -> " z" + square.turns();
            case TRAP -> " #";
        };
    }

    private String pieces(int square) {
        var letters = game.table().active().stream()
                .filter(player -> game.piece(player.name()).square() == square)
                .map(this::letter)
                .collect(joining());
        return letters.isEmpty() ? "" : "(" + letters + ")";
    }

    private String legend() {
        var squares = game.board().squares();
        return squares.stream()
                .sorted(Comparator.comparing(Square::effect))
                .flatMap(square -> switch (square.effect()) {
                    case JUMP ->
                        square.turns() > 0
                                ? Stream.of("oca.view.jump", "oca.view.rest")
                                : Stream.of(square.rollAgain() ? "oca.view.roll-again" : "oca.view.jump");
                    case REPEAT -> Stream.of("oca.view.repeat");
                    case REST -> Stream.of("oca.view.rest");
                    case TRAP -> Stream.of("oca.view.trap");
                })
                .distinct()
                .map(language::say)
                .collect(joining("   ", "", squares.isEmpty() ? "" : "\n"));
    }

    private String letter(Player player) {
        return Character.toString('A' + game.table().players().indexOf(player));
    }

    private Message whereabouts(Player player) {
        if (player.resigned()) {
            return Message.of("oca.view.resigned");
        }
        var piece = game.piece(player.name());
        var square = SquareNames.place(game.board(), piece.square());
        return game.waiting(player.name())
                .map(reason -> switch (reason) {
                    case TRAP -> Message.of("oca.view.trapped", "square", square);
                    case REST -> Message.of("oca.view.resting", "square", square, "count", piece.rest());
                })
                .orElse(square);
    }
}
