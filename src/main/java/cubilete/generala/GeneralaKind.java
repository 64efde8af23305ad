package cubilete.generala;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.json.Form;
import cubilete.service.Format;
import cubilete.service.Kind;
import cubilete.service.Requests;
import cubilete.service.View;
import cubilete.table.Command;
import cubilete.table.Computer;
import cubilete.table.Player;
import cubilete.table.Settings;
import cubilete.table.Words;
import cubilete.work.Budget;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Plugs Generala into the service. */
@Singleton
class GeneralaKind implements Kind<Generala> {

    private final GeneralaFormat format = new GeneralaFormat();
    private final GeneralaView view = new GeneralaView();
    private final Solutions solutions;

    GeneralaKind(Solutions solutions) {
        this.solutions = solutions;
    }

    @Override
    public String name() {
        return "generala";
    }

    @Override
    public Settings.Order defaultOrder() {
        return Settings.Order.DRAWN;
    }

    @Override
    public List<String> defaultPlayers() {
        return List.of("Player 1");
    }

    @Override
    public Form<ObjectNode> rules(Settings settings, boolean hasComputers) {
        return HouseRulesJson.IN_FULL;
    }

    @Override
    public List<String> presets() {
        return Stream.of(GeneralaPreset.values()).map(Words::of).toList();
    }

    @Override
    public Form<Command.Join> join() {
        return Form.of("name bot", fields -> Requests.join(fields, 0));
    }

    @Override
    public Format<Generala> format() {
        return format;
    }

    @Override
    public View<Generala> view() {
        return view;
    }

    @Override
    public Computer<Generala> computer() {
        return solutions.bots();
    }

    @Override
    public void prepare(Generala game, Budget budget) {
        var levels = game.table().players().stream()
                .map(Player::bot)
                .filter(Objects::nonNull)
                .toList();
        solutions.prepare(game.rules(), levels, budget).join();
    }
}
