package cubilete.oca.commands;

import static java.util.Objects.requireNonNull;

import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.engine.Settings;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Commands as people type and save them, one to a line. */
public final class OcaScript implements Script<Oca> {

    private static final int MAX_COMMANDS = 2_000;

    private static final Pattern HELP = Pattern.compile("(?i)help|ayuda");
    private static final Pattern COMMA = Pattern.compile("[,，、]");

    private record Line(int number, String text) {
        boolean asksForHelp() {
            return HELP.matcher(text).matches();
        }
    }

    private final List<Line> lines;

    private OcaScript(List<Line> lines) {
        this.lines = lines;
    }

    public static OcaScript of(String text) {
        var lines = new ArrayList<Line>();
        int number = 0;
        for (var typed : text.split("\\R", -1)) {
            number++;
            var line = Typed.unquote(Typed.squeeze(typed));
            if (!line.isEmpty() && !line.startsWith("#")) {
                lines.add(new Line(number, line));
            }
            if (lines.size() > MAX_COMMANDS) {
                throw ErrorCode.TOO_LARGE.because("limit.script");
            }
        }
        if (number == 1 && Typed.squeeze(text).startsWith("#")) {
            throw Reason.MALFORMED.atLine(1, "oca.script.only-comment");
        }
        return new OcaScript(lines);
    }

    /** Reads each line as if those before it had seated everyone whom they can. */
    @Override
    public List<Command> read(Oca game) {
        var commands = new ArrayList<Command>();
        var seated = new ArrayList<>(game.table().names());
        for (var line : lines) {
            if (!line.asksForHelp()) {
                var command = parse(line, seated, game.board());
                if (command instanceof Command.Join join
                        && seated.size() < Settings.MAX_PLAYERS
                        && !Names.isLikeAny(requireNonNull(join.name()), seated)) {
                    seated.add(join.name());
                }
                commands.add(command);
            }
        }
        return commands;
    }

    @Override
    public List<Reply> run(Supplier<Oca> game, Function<Command, List<Play.Moment<Oca>>> apply) {
        var replies = new ArrayList<Reply>();
        for (var line : lines) {
            replies.add(
                    line.asksForHelp()
                            ? new Reply(line.number(), Message.of("oca.reply.help"), null)
                            : play(line, game.get(), apply));
        }
        return replies;
    }

    private static Reply play(Line line, Oca game, Function<Command, List<Play.Moment<Oca>>> apply) {
        Command command = null;
        try {
            command = parse(line, game.table().names(), game.board());
            var reply = Commentary.reply(apply.apply(command));
            if (command instanceof Command.Join join
                    && COMMA.matcher(requireNonNull(join.name())).find()) {
                reply = Message.lines(List.of(reply, Message.of("oca.reply.one-player", "player", join.name())));
            }
            return new Reply(line.number(), reply, null);
        } catch (Refusal refusal) {
            return new Reply(
                    line.number(), command == null ? refusal.detail() : tell(refusal, command), refusal.code());
        }
    }

    private static Command parse(Line line, List<String> seated, Board board) {
        try {
            return CommandParser.parse(line.text(), seated, board);
        } catch (Refusal refusal) {
            var fault = refusal.faults().get(0);
            throw fault.reason()
                    .atLine(
                            line.number(),
                            "oca.script.unplayable",
                            "subject",
                            fault.subject(),
                            "message",
                            fault.message());
        }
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
            default -> null;
        };
        var name = command instanceof OcaMove move ? move.player() : ((Command.Join) command).name();
        return key == null ? refusal.detail() : Message.of(key, "player", requireNonNull(name));
    }
}
