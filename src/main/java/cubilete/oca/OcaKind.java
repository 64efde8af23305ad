package cubilete.oca;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.json.Form;
import cubilete.json.Values;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaPreset;
import cubilete.service.Format;
import cubilete.service.Kind;
import cubilete.service.Requests;
import cubilete.service.View;
import cubilete.table.Command;
import cubilete.table.Computer;
import cubilete.table.Settings;
import cubilete.table.Words;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/** Plugs Oca into the service. */
@Singleton
class OcaKind implements Kind<Oca> {

    private final OcaFormat format = new OcaFormat();
    private final OcaView view = new OcaView();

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
    public Form<Command.Join> join() {
        return Form.of(
                "name bot position",
                fields -> Requests.join(
                        fields,
                        fields.get("position", Values.number(Board.START, Board.GOAL - 1))
                                .orElse(Board.START)));
    }

    @Override
    public Format<Oca> format() {
        return format;
    }

    @Override
    public View<Oca> view() {
        return view;
    }

    @Override
    public Computer<Oca> computer() {
        return (game, level) -> OcaMove.PLAIN;
    }
}
