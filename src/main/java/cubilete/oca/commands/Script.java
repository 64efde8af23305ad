package cubilete.oca.commands;

import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.table.Code;
import cubilete.table.Command;
import cubilete.table.Names;
import cubilete.table.Play;
import cubilete.table.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Commands as people type and save them, one to a line. */
public final class Script {

    private static final int MAX_COMMANDS = 2_000;

    /** Far past any command, and it bounds the work that a line can cause. */
    private static final int MAX_LINE_LENGTH = 500;

    private static final String OPENING_QUOTES = "\"'“‘„«";
    private static final String CLOSING_QUOTES = "\"'”’“»";

    /** A command's answer; {@code code} is set where the game refused it. */
    public record Reply(int line, String text, @Nullable String code) {}

    private record Line(int number, String text) {}

    private final List<Line> lines;

    private Script(List<Line> lines) {
        this.lines = lines;
    }

    public static Script of(String text) {
        var lines = new ArrayList<Line>();
        int number = 0;
        for (var typed : text.split("\\R", -1)) {
            number++;
            var line = unquote(Names.squeeze(typed));
            if (!line.isEmpty() && !line.startsWith("#")) {
                lines.add(new Line(number, line));
            }
            if (lines.size() > MAX_COMMANDS) {
                throw Code.TOO_LARGE.because("A script has at most 2,000 commands. Send it in parts.");
            }
        }
        if (number == 1 && Names.squeeze(text).startsWith("#")) {
            throw Refusal.invalid(
                    "line 1", "is the whole script, and a comment. Keep the line breaks, as curl --data-binary does");
        }
        return new Script(lines);
    }

    /**
     * Plays the commands. What the game refuses becomes that line's reply, and the script goes on. Any other refusal
     * fails the script, whose caller must then drop what was applied.
     */
    public List<Reply> run(Supplier<Oca> game, Function<Command, List<Play.Moment<Oca>>> apply) {
        var replies = new ArrayList<Reply>();
        for (var line : lines) {
            var command = parse(line, game.get());
            try {
                replies.add(new Reply(line.number(), Commentary.reply(apply.apply(command)), null));
            } catch (Refusal refusal) {
                replies.add(new Reply(
                        line.number(), tell(refusal, command), refusal.code().word()));
            }
        }
        return replies;
    }

    private static Command parse(Line line, Oca game) {
        try {
            if (line.text().length() > MAX_LINE_LENGTH) {
                throw Refusal.invalid(
                        "the line", "is too long for a command. Keep the line breaks, as curl --data-binary does");
            }
            return CommandParser.parse(line.text(), game);
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0);
            throw Refusal.invalid(
                    "line " + line.number(), "cannot be played: " + fault.field() + " " + fault.message());
        }
    }

    private static String tell(Refusal refusal, Command command) {
        var name = command instanceof OcaMove move ? move.player() : ((Command.Join) command).name();
        return switch (refusal.code()) {
            case PLAYER_EXISTS -> name + ": already existing player";
            case UNKNOWN_PLAYER -> name + ": unknown player";
            case NOT_YOUR_TURN -> name + ": not your turn";
            case GAME_FINISHED -> "The game is over";
            case GAME_NOT_STARTED -> "The game has not started";
            case GAME_STARTED -> "The game has already started";
            case GAME_FULL -> "The game is full";
            default -> throw refusal;
        };
    }

    private static String unquote(String line) {
        boolean quoted = line.length() > 1
                && OPENING_QUOTES.indexOf(line.charAt(0)) >= 0
                && CLOSING_QUOTES.indexOf(line.charAt(line.length() - 1)) >= 0;
        return quoted ? line.substring(1, line.length() - 1).strip() : line;
    }
}
