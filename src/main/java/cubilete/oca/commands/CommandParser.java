package cubilete.oca.commands;

import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.ThrowInput;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.OcaMove;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one line as a command, in either language. Whose name it holds depends on who is seated. */
final class CommandParser {

    /** Far past any command, and it bounds the work that a line can cause. */
    private static final int MAX_LINE_LENGTH = 500;

    private static final String ADD_WORDS = "(?:add player|(?:agregar|a[ñn]adir) jugadora?)";
    private static final Pattern ADD_PLAYER = Pattern.compile("(?iu)" + ADD_WORDS + " (.+)", Pattern.DOTALL);
    private static final Pattern MOVE = Pattern.compile("(?i)mover? (.+)", Pattern.DOTALL);
    private static final Pattern DICE = Pattern.compile("(?:(\\d{1,9})(?:(?: ?, ?| )(\\d{1,9}))?)?");
    private static final Pattern ONE_DIE_AT_END = Pattern.compile(" -?\\d+$");
    private static final Pattern TWO_DICE_AT_END = Pattern.compile(" -?\\d+(?: ?, ?| )-?\\d+$");

    /** Spanish says "mover a Sara". */
    private static final Pattern PERSONAL_A = Pattern.compile("^a ");

    /** Where a name may end and its dice begin. */
    private static final Pattern AFTER_NAME = Pattern.compile(" ?[,:] ?| |$");

    /** What {@code curl -d @file} leaves of a name and the commands after it. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?iu).*" + ADD_WORDS + " .*|(.+)mover? \\1.*");

    /** What people type for a line break, in a shell, in PowerShell or in a URL, and then another command. */
    private static final Pattern FURTHER_COMMAND = Pattern.compile(
            "(?iu)(?:[\\\\`][nr]|%0a|;|&&) ?[\"']?(?:" + ADD_WORDS + " |mover? |(?:help|ayuda)(?![\\p{L} ]))");

    /** A seated player, and what the line has after their name. */
    private record Mover(String name, String rest) {

        boolean fits() {
            return DICE.matcher(rest.strip()).matches();
        }
    }

    private CommandParser() {}

    /** {@code line} has its words one space apart. */
    static Command parse(String line, List<String> names, Board board) {
        if (line.length() > MAX_LINE_LENGTH) {
            throw badLine("oca.script.too-long");
        }
        var move = MOVE.matcher(line);
        var mover = move.matches() ? mover(move.group(1), names) : Optional.<Mover>empty();
        // A name that is seated may hold anything.
        if (FURTHER_COMMAND.matcher(mover.map(Mover::rest).orElse(line)).find()) {
            throw badLine("oca.script.typed-break");
        }
        if (move.matches()) {
            return mover.map(seated -> new OcaMove(seated.name(), dice(seated.rest(), board)))
                    .orElseGet(() -> strangersMove(move.group(1), board));
        }
        var add = ADD_PLAYER.matcher(line);
        if (!add.matches()) {
            throw Reason.MALFORMED.at(quoted(line), "oca.script.no-command");
        } else if (RUN_TOGETHER.matcher(add.group(1)).matches()) {
            throw badLine("oca.script.several-commands");
        }
        return Command.Join.person(name(add.group(1), Names::cleanNew));
    }

    /** The longest seated name that the text begins with: as it is spelt if there is one, or else as it is meant. */
    private static Optional<Mover> mover(String text, List<String> seated) {
        var key = Names.key(text);
        var spelt = seated.stream()
                .filter(name -> (key + " ").startsWith(Names.key(name) + " "))
                .max(Comparator.comparingInt(name -> Names.key(name).length()))
                .map(name -> new Mover(name, key.substring(Names.key(name).length())));
        return spelt.filter(Mover::fits).or(() -> meant(key, seated)).or(() -> spelt);
    }

    private static Optional<Mover> meant(String text, List<String> seated) {
        // Dice are two words at most, so the name ends at one of the last three gaps.
        var ends = AFTER_NAME.matcher(text).results().toList();
        for (int at = ends.size() - 1; at >= Math.max(0, ends.size() - 3); at--) {
            var typed = text.substring(0, ends.get(at).start());
            var rest = text.substring(ends.get(at).end());
            if (DICE.matcher(rest).matches()) {
                var name = Stream.of(
                                typed,
                                Typed.unquote(typed),
                                Typed.unquote(PERSONAL_A.matcher(typed).replaceFirst("")))
                        .distinct()
                        .flatMap(spelling -> Names.find(spelling, seated).stream())
                        .findFirst();
                if (name.isPresent()) {
                    return Optional.of(new Mover(name.get(), rest));
                }
            }
        }
        return Optional.empty();
    }

    /** The game will refuse a stranger, but by name, and only if the dice are possible. */
    private static OcaMove strangersMove(String text, Board board) {
        boolean hasTwo = board.diceCount() == 2
                && (board.oneDieFrom() == null || TWO_DICE_AT_END.matcher(text).find());
        var dice = (hasTwo ? TWO_DICE_AT_END : ONE_DIE_AT_END).matcher(text);
        int end = dice.find() ? dice.start() : text.length();
        return new OcaMove(name(text.substring(0, end), Names::clean), dice(text.substring(end), board));
    }

    private static String name(String typed, BinaryOperator<String> clean) {
        try {
            return clean.apply("name", typed);
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0);
            var subject = Message.of("oca.script.the-name");
            throw Refusal.invalid(List.of(new Refusal.Fault("name", subject, fault.reason(), fault.message())));
        }
    }

    private static Refusal badLine(String key) {
        var subject = Message.of("oca.script.the-line");
        return Refusal.invalid(List.of(new Refusal.Fault("line", subject, Reason.MALFORMED, Message.of(key))));
    }

    private static String quoted(String typed) {
        return "\"" + Typed.excerpt(typed) + "\"";
    }

    private static ThrowInput dice(String text, Board board) {
        var dice = DICE.matcher(text.strip());
        if (!dice.matches()) {
            throw Reason.MALFORMED.at(quoted(text.strip()), "oca.script.not-dice", "count", board.diceCount());
        }
        var input = ThrowInput.of(Stream.of(dice.group(1), dice.group(2))
                .filter(Objects::nonNull)
                .map(Integer::valueOf)
                .toList());
        // Whether one die is right depends on where the piece will stand, which only the game knows.
        boolean mayBeOne = board.oneDieFrom() != null && input.supplied().size() == 1;
        input.check(mayBeOne ? 1 : board.diceCount(), board.maxSuppliedDie());
        return input;
    }
}
