package cubilete.oca.commands;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Commands as people type and save them, one to a line. */
public final class OcaScript implements Script<Oca> {

    private static final int MAX_COMMANDS = 2_000;

    private static final String OPENING_QUOTES = "\"'“‘„«";
    private static final String CLOSING_QUOTES = "\"'”’“»";

    private record Line(int number, String text) {}

    private final List<Line> lines;

    private OcaScript(List<Line> lines) {
        this.lines = lines;
    }

    public static OcaScript of(String text) {
        var lines = new ArrayList<Line>();
        int number = 0;
        for (var typed : text.split("\\R", -1)) {
            number++;
            var line = unquote(Typed.squeeze(typed));
            if (!line.isEmpty() && !line.startsWith("#")) {
                lines.add(new Line(number, line));
            }
            if (lines.size() > MAX_COMMANDS) {
                throw ErrorCode.TOO_LARGE.because("limit.script");
            }
        }
        if (number == 1 && Typed.squeeze(text).startsWith("#")) {
            throw badLine(1, Message.of("oca.script.only-comment"));
        }
        return new OcaScript(lines);
    }

    @Override
    public List<Reply> run(Supplier<Oca> game, Function<Command, List<Play.Moment<Oca>>> apply) {
        var replies = new ArrayList<Reply>();
        for (var line : lines) {
            var command = parse(line, game.get());
            try {
                replies.add(new Reply(line.number(), Commentary.reply(apply.apply(command)), null));
            } catch (Refusal refusal) {
                replies.add(new Reply(line.number(), tell(refusal, command), refusal.code()));
            }
        }
        return replies;
    }

    private static Command parse(Line line, Oca game) {
        try {

            return CommandParser.parse(line.text(), game);
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0);
            throw badLine(
                    line.number(),
                    Message.of("oca.script.unplayable", "subject", fault.subject(), "message", fault.message()));
        }
    }

    private static Refusal badLine(int number, Message message) {
        var subject = Message.of("oca.script.line", "line", number);
        return Refusal.invalid(List.of(new Refusal.Fault("line " + number, subject, message)));
    }

    private static Message tell(Refusal refusal, Command command) {
        var key = switch (refusal.code()) {
            case PLAYER_EXISTS -> "oca.reply.player-exists";
            case UNKNOWN_PLAYER -> "oca.reply.unknown-player";
            case NOT_YOUR_TURN -> "oca.reply.not-your-turn";
            case GAME_FINISHED -> "oca.reply.finished";
            case GAME_NOT_STARTED -> "oca.reply.not-started";
            case GAME_STARTED -> "oca.reply.started";
            case GAME_FULL -> "oca.reply.full";
            default -> throw refusal;
        };
        var name = command instanceof OcaMove move ? move.player() : ((Command.Join) command).name();
        return Message.of(key, "player", requireNonNull(name));
    }

    private static String unquote(String line) {
        boolean quoted = line.length() > 1
                && OPENING_QUOTES.indexOf(line.charAt(0)) >= 0
                && CLOSING_QUOTES.indexOf(line.charAt(line.length() - 1)) >= 0;
        return quoted ? line.substring(1, line.length() - 1).strip() : line;
    }
}
