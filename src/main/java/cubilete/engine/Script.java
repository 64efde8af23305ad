package cubilete.engine;

import cubilete.error.ErrorCode;
import cubilete.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lines of text that stand for commands. Each is read against the game that the lines before it have left.
 *
 * @param <G> the game
 */
public interface Script<G extends Game<G>> {

    /** A line's answer; {@code code} is set where the game refused it. */
    record Reply(int line, Message text, @Nullable ErrorCode code) {}

    /**
     * Refuses a text that is wrong whatever the dice give, and otherwise returns the commands that it may come to, so that
     * the caller's right to each can be checked before any is played.
     */
    List<Command> read(G game);

    /** Plays the commands. Whatever is refused now becomes that line's reply, and the script goes on. */
    List<Reply> run(Supplier<G> game, Function<Command, List<Play.Moment<G>>> apply);
}
