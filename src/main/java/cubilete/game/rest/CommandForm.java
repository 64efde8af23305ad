package cubilete.game.rest;

import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.access.Permission;
import cubilete.game.play.Submission;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.JsonBody;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The body that stands for one command.
 *
 * @param <G> the game
 */
public record CommandForm<G extends Game<G>>(
        Permission permission, List<String> names, BiFunction<Fields, G, Command> reader) {

    /** {@code names} are the fields, one space apart. */
    public static <G extends Game<G>> CommandForm<G> of(
            Permission permission, String names, BiFunction<Fields, G, Command> reader) {
        return new CommandForm<>(permission, Form.names(names), reader);
    }

    Submission<G> parse(JsonBody body) {
        var json = body.parse(names);
        return new Submission.One<>(
                permission, game -> new Form<>(names, fields -> reader.apply(fields, game)).read("", json));
    }
}
