package cubilete.oca.commands;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.table.Command;
import cubilete.table.Names;
import cubilete.table.Refusal;
import cubilete.table.Shake;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one line as a command. Whose name it holds depends on who is seated, so it needs the game. */
final class CommandParser {

    private static final Pattern ADD_PLAYER = Pattern.compile("(?i)add player (.+)", Pattern.DOTALL);
    private static final Pattern MOVE = Pattern.compile("(?i)move (.+)", Pattern.DOTALL);
    private static final Pattern DICE = Pattern.compile("(?:(\\d{1,9})(?:(?: ?, ?| )(\\d{1,9}))?)?");
    private static final Pattern ONE_DIE_AT_END = Pattern.compile(" -?\\d+$");
    private static final Pattern TWO_DICE_AT_END = Pattern.compile(" -?\\d+(?: ?, ?| )-?\\d+$");

    /** What {@code curl -d @file} leaves of a name and the commands after it. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?iu).*add player .*|(.+)move \\1.*");

    private CommandParser() {}

    /** {@code line} has its words one space apart. */
    static Command parse(String line, Oca game) {
        var add = ADD_PLAYER.matcher(line);
        if (add.matches()) {
            if (RUN_TOGETHER.matcher(add.group(1)).matches()) {
                throw Refusal.invalid(
                        "the line", "holds several commands. Keep the line breaks, as curl --data-binary does");
            }
            return Command.Join.person(Names.clean("the name", add.group(1)));
        }
        var move = MOVE.matcher(line);
        if (move.matches()) {
            return move(move.group(1), game);
        }
        throw Refusal.invalid(
                "\"" + Names.excerpt(line) + "\"",
                "is no command. Write: add player Sara, move Sara, or move Sara 4, 2");
    }

    private static OcaMove move(String text, Oca game) {
        var key = Names.key(text);
        var seated = game.table().names().stream()
                .filter(name -> beginsWith(key, Names.key(name)))
                .max(Comparator.comparingInt(name -> Names.key(name).length()));
        if (seated.isPresent()) {
            return new OcaMove(
                    seated.get(), dice(key.substring(Names.key(seated.get()).length()), game.board()));
        }
        // The game will refuse a stranger, but by name, and only if the dice are possible.
        var dice = (game.board().diceCount() == 1 ? ONE_DIE_AT_END : TWO_DICE_AT_END).matcher(text);
        int end = dice.find() ? dice.start() : text.length();
        return new OcaMove(Names.clean("the name", text.substring(0, end)), dice(text.substring(end), game.board()));
    }

    private static boolean beginsWith(String text, String name) {
        return text.equals(name) || text.startsWith(name + " ");
    }

    private static Shake dice(String text, Board board) {
        var dice = DICE.matcher(text.strip());
        if (!dice.matches()) {
            throw Refusal.invalid(
                    "\"" + Names.excerpt(text.strip()) + "\"",
                    "is not dice. After the name write "
                            + (board.diceCount() == 1 ? "a number such as 4" : "two numbers such as 4, 2")
                            + ", or nothing");
        }
        var shake = Shake.of(Stream.of(dice.group(1), dice.group(2))
                .filter(Objects::nonNull)
                .map(Integer::valueOf)
                .toList());
        shake.check(board.diceCount(), board.maxSuppliedDie());
        return shake;
    }
}
