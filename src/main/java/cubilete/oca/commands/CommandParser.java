package cubilete.oca.commands;

import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.ThrowInput;
import cubilete.error.Refusal;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one line as a command. Whose name it holds depends on who is seated, so it needs the game. */
final class CommandParser {

    /** Far past any command, and it bounds the work that a line can cause. */
    private static final int MAX_LINE_LENGTH = 500;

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
        if (line.length() > MAX_LINE_LENGTH) {
            throw badLine("oca.script.too-long");
        }
        var add = ADD_PLAYER.matcher(line);
        if (add.matches()) {
            if (RUN_TOGETHER.matcher(add.group(1)).matches()) {
                throw badLine("oca.script.several-commands");
            }
            return Command.Join.person(name(add.group(1)));
        }
        var move = MOVE.matcher(line);
        if (move.matches()) {
            return move(move.group(1), game);
        }
        throw Refusal.invalid(quoted(line), "oca.script.no-command");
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
        return new OcaMove(name(text.substring(0, end)), dice(text.substring(end), game.board()));
    }

    private static String name(String typed) {
        try {
            return Names.clean("name", typed);
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0).message();
            throw Refusal.invalid(List.of(new Refusal.Fault("name", Message.of("oca.script.the-name"), fault)));
        }
    }

    private static Refusal badLine(String key) {
        return Refusal.invalid(List.of(new Refusal.Fault("line", Message.of("oca.script.the-line"), Message.of(key))));
    }

    private static String quoted(String typed) {
        return "\"" + Typed.excerpt(typed) + "\"";
    }

    private static boolean beginsWith(String text, String name) {
        return text.equals(name) || text.startsWith(name + " ");
    }

    private static ThrowInput dice(String text, Board board) {
        var dice = DICE.matcher(text.strip());
        if (!dice.matches()) {
            throw Refusal.invalid(quoted(text.strip()), "oca.script.not-dice", "count", board.diceCount());
        }
        var input = ThrowInput.of(Stream.of(dice.group(1), dice.group(2))
                .filter(Objects::nonNull)
                .map(Integer::valueOf)
                .toList());
        input.check(board.diceCount(), board.maxSuppliedDie());
        return input;
    }
}
