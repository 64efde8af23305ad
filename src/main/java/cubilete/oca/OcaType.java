package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.Settings;
import cubilete.game.GameCodec;
import cubilete.game.GameRenderer;
import cubilete.game.GameType;
import cubilete.game.codec.CommonFields;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaPreset;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.platform.limits.Budget;
import cubilete.text.Words;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plugs Oca into the service. */
@Singleton
class OcaType implements GameType<Oca> {

    private final OcaCodec codec = new OcaCodec();
    private final OcaRenderer renderer = new OcaRenderer();

    @Override
    public String name() {
        return "oca";
    }

    @Override
    public Settings.Order defaultOrder() {
        return Settings.Order.AS_LISTED;
    }

    @Override
    public List<String> defaultPlayers() {
        return List.of();
    }

    @Override
    public Form<ObjectNode> rules(Settings settings, boolean hasComputers) {
        return BoardJson.inFull(settings.hasSeats() || settings.turnSeconds() != null || hasComputers);
    }

    @Override
    public List<String> presets() {
        return Stream.of(OcaPreset.values()).map(Words::of).toList();
    }

    @Override
    public Form<Command.Join> join(Supplier<Optional<Oca>> game) {
        Value<Integer> position = (path, json) -> {
            int last = game.get().map(found -> found.board().lastSquare()).orElse(Board.USUAL_LAST_SQUARE);
            return Values.number(Board.START, last - 1).read(path, json);
        };
        return Form.of(
                "name bot position",
                fields -> CommonFields.join(
                        fields, fields.get("position", position).orElse(Board.START), game));
    }

    @Override
    public GameCodec<Oca> codec() {
        return codec;
    }

    @Override
    public GameRenderer<Oca> renderer() {
        return renderer;
    }

    @Override
    public Computer<Oca> computer(Budget budget) {
        return (game, level) -> OcaMove.PLAIN;
    }
}
