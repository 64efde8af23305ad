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
     * Plays the commands. What the game refuses becomes that line's reply, and the script goes on. Any other refusal
     * fails the script, whose caller must then drop what was applied.
     */
    List<Reply> run(Supplier<G> game, Function<Command, List<Play.Moment<G>>> apply);
}
