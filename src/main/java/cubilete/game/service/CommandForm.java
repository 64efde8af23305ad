package cubilete.game.service;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Permission;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.JsonBody;
import java.util.List;

/**
 * The body that stands for one command.
 *
 * @param <G> the game
 */
public record CommandForm<G extends Game<G>>(Permission permission, List<String> names, Reader<G> reader) {

    /**
     * Makes the command. It is given the policy because naming another's seat outranks the other fields' faults.
     *
     * @param <G> the game
     */
    @FunctionalInterface
    public interface Reader<G> {
        Command read(Fields fields, G game, AccessPolicy policy);
    }

    /** {@code names} are the fields, one space apart. */
    public static <G extends Game<G>> CommandForm<G> of(Permission permission, String names, Reader<G> reader) {
        return new CommandForm<>(permission, Form.names(names), reader);
    }

    public Submission<G> parse(JsonBody body) {
        return Submission.parsed(permission, () -> new Submission.Draft<>(this, body.parse(names)));
    }

    Command read(JsonNode json, G game, AccessPolicy policy) {
        return new Form<>(names, fields -> reader.read(fields, game, policy)).read("", json);
    }
}
