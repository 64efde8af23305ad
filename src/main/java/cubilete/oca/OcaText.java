package cubilete.oca;

import static java.util.stream.Collectors.joining;

import cubilete.oca.commands.Commentary;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.Square;
import cubilete.service.Grid;
import cubilete.table.Narrator;
import cubilete.table.Player;
import cubilete.table.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Oca for a terminal: the board, winding down from Start to 63, with a letter for each piece. */
final class OcaText {

    private static final int SIDE = 8;
    private static final int CELL_WIDTH = 6;

    private OcaText() {}

    static String draw(Oca game) {
        var text = new StringBuilder("Oca · " + Narrator.standing(game.table()) + "\n\n" + board(game));
        text.append(legend(game.board())).append('\n');
        for (var player : game.table().players()) {
            text.append(letter(game, player))
                    .append("  ")
                    .append(player.name())
                    .append(": ")
                    .append(whereabouts(game, player))
                    .append('\n');
        }
        return text.toString();
    }

    private static String board(Oca game) {
        var grid = new Grid();
        for (int row = 0; row < SIDE; row++) {
            var squares = new ArrayList<>(
                    IntStream.range(row * SIDE, (row + 1) * SIDE).boxed().toList());
            if (row % 2 == 1) {
                Collections.reverse(squares);
            }
            if (row > 0) {
                grid.rule();
            }
            grid.row(squares.stream().map(square -> label(game.board(), square)).toList());
            grid.row(squares.stream().map(square -> pieces(game, square)).toList());
        }
        return grid.draw(SIDE);
    }

    private static String label(Board board, int number) {
        var label = number == Board.START
                ? "Start"
                : number
                        + (number == Board.GOAL
                                ? " end"
                                : board.square(number).map(OcaText::mark).orElse(""));
        return label + " ".repeat(CELL_WIDTH - label.length());
    }

    private static String mark(Square square) {
        return switch (square.effect()) {
            case JUMP -> ">" + square.to() + (square.rollAgain() ? "+" : "");
            case REPEAT -> " >>";
            case REST -> " z" + square.turns();
            case TRAP -> " #";
        };
    }

    private static String pieces(Oca game, int square) {
        var letters = game.table().active().stream()
                .filter(player -> game.piece(player.name()).square() == square)
                .map(player -> letter(game, player))
                .collect(joining());
        return letters.isEmpty() ? "" : "(" + letters + ")";
    }

    private static String legend(Board board) {
        return board.squares().stream()
                .sorted(Comparator.comparing(Square::effect))
                .map(square -> switch (square.effect()) {
                    case JUMP -> square.rollAgain() ? "+ roll again" : ">n jump to n";
                    case REPEAT -> ">> move again";
                    case REST -> "zn miss n turns";
                    case TRAP -> "# trap";
                })
                .distinct()
                .collect(joining("   ", "", board.squares().isEmpty() ? "" : "\n"));
    }

    private static String letter(Oca game, Player player) {
        return Character.toString('A' + game.table().players().indexOf(player));
    }

    private static String whereabouts(Oca game, Player player) {
        if (player.resigned()) {
            return "resigned";
        }
        var piece = game.piece(player.name());
        var waiting = game.waiting(player.name())
                .map(reason -> reason == OcaEvent.Wait.TRAP
                        ? ", trapped"
                        : ", resting for " + Words.count(piece.rest(), "turn", "turns"));
        return Commentary.place(game.board(), piece.square()) + waiting.orElse("");
    }
}
